// Fault: it stops after rows + columns minutes, though rot can take longer round bends.
/**
 * @param {number[][]} grid
 * @return {number}
 */
var orangesRotting = function(grid) {
    const limit = grid.length + grid[0].length;
    for (let minute = 0; minute <= limit; minute++) {
        if (!grid.some(row => row.includes(1))) return minute;
        const old = grid;
        grid = old.map((row, i) => row.map((v, j) => {
            const near = [old[i - 1]?.[j], old[i + 1]?.[j], row[j - 1], row[j + 1]];
            return v === 1 && near.includes(2) ? 2 : v;
        }));
    }
    return -1;
};
