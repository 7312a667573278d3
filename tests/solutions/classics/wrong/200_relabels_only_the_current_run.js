// Labels in one pass and, where two labels meet, relabels only the current run.
var numIslands = function(grid) {
    const label = grid.map(row => row.map(() => 0));
    let next = 0, count = 0;
    for (let r = 0; r < grid.length; r++) {
        for (let c = 0; c < grid[0].length; c++) {
            if (grid[r][c] !== '1') continue;
            const up = r ? label[r - 1][c] : 0, left = c ? label[r][c - 1] : 0;
            if (!up && !left) count++;
            label[r][c] = up || left || ++next;
            if (up && left && up !== left) {
                count--;
                for (let k = c - 1; k >= 0 && label[r][k]; k--) label[r][k] = up;
            }
        }
    }
    return count;
};
