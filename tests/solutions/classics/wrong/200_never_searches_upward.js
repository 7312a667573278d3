// Fault: the search goes left, right and down only, so an arm that rises again is a new island.
/**
 * @param {character[][]} grid
 * @return {number}
 */
var numIslands = function(grid) {
    const moves = [[0, 1], [1, 0], [0, -1]];
    let count = 0;
    for (let i = 0; i < grid.length; i++) {
        for (let j = 0; j < grid[0].length; j++) {
            if (grid[i][j] !== '1') continue;
            count++;
            grid[i][j] = '0';
            const stack = [[i, j]];
            while (stack.length) {
                const [r, c] = stack.pop();
                for (const [a, b] of moves) {
                    if (grid[r + a]?.[c + b] === '1') {
                        grid[r + a][c + b] = '0';
                        stack.push([r + a, c + b]);
                    }
                }
            }
        }
    }
    return count;
};
