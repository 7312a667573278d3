var colorBorder = function (grid, row, col, color) {
  const base = grid[row][col]
  const result = grid.map(line => [...line])
  const same = (r, c) => grid[r] !== undefined && grid[r][c] === base

  const cells = []
  for (let r = 0; r < grid.length; r++) {
    for (let c = 0; c < grid[0].length; c++) {
      if (same(r, c)) cells.push([r, c])
    }
  }

  for (const [r, c] of cells) {
    const inner = same(r - 1, c) && same(r + 1, c) && same(r, c - 1) && same(r, c + 1)
    if (!inner) result[r][c] = color
  }
  return result
}
