// Fault: the start cell's own height is never compared with the water level.
/**
 * @param {number[][]} grid
 * @return {number}
 */
var swimInWater = function(grid) {
    const n = grid.length;
    const canSwim = level => {
        const seen = new Set([0]), queue = [[0, 0]];
        for (const [r, c] of queue) {
            if (r === n - 1 && c === n - 1) return true;
            for (const [x, y] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
                if (x < 0 || y < 0 || x >= n || y >= n) continue;
                if (seen.has(x * n + y) || grid[x][y] > level) continue;
                seen.add(x * n + y);
                queue.push([x, y]);
            }
        }
        return false;
    };
    let lo = 0, hi = n * n - 1;
    while (lo < hi) {
        const mid = (lo + hi) >> 1;
        if (canSwim(mid)) hi = mid;
        else lo = mid + 1;
    }
    return lo;
};
