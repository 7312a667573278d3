// Fault: the visited key joins row and column with nothing between, so (1,10) collides with (11,0).
// Shown by: 12x11 of one colour.
const colorBorder = (grid, row, col, color) => {
  const out = grid.map(line => [...line])
  const seen = {}
  const todo = [[row, col]]
  for (const [r, c] of todo) {
    if (seen[`${r}${c}`]) continue
    seen[`${r}${c}`] = true
    const same = [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]].filter(([x, y]) => grid[x]?.[y] === grid[r][c])
    if (same.length < 4) out[r][c] = color
    todo.push(...same)
  }
  return out
}
