const STEPS = [
  { dy: -1, dx: 0 },
  { dy: 0, dx: 1 },
  { dy: 1, dx: 0 },
  { dy: 0, dx: -1 },
];

var colorBorder = function (grid, row, col, color) {
  const target = grid[row][col];
  const result = grid.map((line) => line.slice());
  const component = new Set([row * 50 + col]);
  for (const key of component) {
    const y = Math.floor(key / 50);
    const x = key % 50;
    let same = 0;
    for (const { dy, dx } of STEPS) {
      if (grid[y + dy]?.[x + dx] === target) {
        same += 1;
        component.add((y + dy) * 50 + x + dx);
      }
    }
    if (same < 4) result[y][x] = color;
  }
  return result;
};
