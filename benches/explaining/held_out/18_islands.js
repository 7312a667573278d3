/**
 * @param {character[][]} grid
 * @return {number}
 */
var numIslands = function(grid) {
    const visited = new Set();
    let count = 0;

    function explore(r, c) {
        if (r < 0 || r >= grid.length || c < 0 || c >= grid[0].length) return false;
        if (grid[r][c] === '0') return false;
        const key = `${r}${c}`;
        if (visited.has(key)) return false;
        visited.add(key);
        for (const [dr, dc] of [[1, 0], [0, 1], [0, -1]]) {
            explore(r + dr, c + dc);
        }
        return true;
    }

    for (let r = 0; r < grid.length; r++) {
        for (let c = 0; c < grid[0].length; c++) {
            if (explore(r, c)) count++;
        }
    }
    return count;
};
