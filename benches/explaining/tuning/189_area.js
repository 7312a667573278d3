var maxAreaOfIsland = function(grid) {
    const visited = new Set()
    let largest = -Infinity
    for (let r = 0; r < grid.length; r++) {
        for (let c = 0; c < grid[0].length; c++) {
            if (grid[r][c] === 1) {
                largest = Math.max(largest, explore(grid, r, c, visited))
            }
        }
    }
    return largest
};

function explore(grid, r, c, visited) {
    if (r < 0 || c < 0 || r >= grid.length || c >= grid[0].length) return 0
    if (grid[r][c] === 0) return 0
    const pos = `${r}${c}`
    if (visited.has(pos)) return 0
    visited.add(pos)
    let size = 1
    size += explore(grid, r - 1, c, visited)
    size += explore(grid, r + 1, c, visited)
    size += explore(grid, r, c - 1, visited)
    size += explore(grid, r, c + 1, visited)
    return size
}
