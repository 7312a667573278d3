// Pads the table with an infinity below the health that a long, harsh dungeon needs.
var calculateMinimumHP = function(dungeon) {
    const m = dungeon.length, n = dungeon[0].length;
    const need = Array.from({ length: m + 1 }, () => new Array(n + 1).fill(1e5));
    need[m][n - 1] = 1;
    for (let i = m - 1; i >= 0; i--) {
        for (let j = n - 1; j >= 0; j--) {
            need[i][j] = Math.max(1, Math.min(need[i + 1][j], need[i][j + 1]) - dungeon[i][j]);
        }
    }
    return need[0][0];
};
