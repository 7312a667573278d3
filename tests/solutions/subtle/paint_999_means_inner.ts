// Fault: the plan uses 999 for "leave this cell alone", so a paint of 999 is never applied.
// Shown by: [[1]] @0,0 paint 999.
const KEEP = 999;

function colorBorder(grid: number[][], row: number, col: number, color: number): number[][] {
    const n = grid[0].length;
    const plan = new Map<number, number>([[row * n + col, KEEP]]);
    plan.forEach((_, p) => {
        const r = Math.floor(p / n), c = p % n;
        for (const [x, y] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
            if (grid[x]?.[y] !== grid[r][c]) plan.set(p, color);
            else if (!plan.has(x * n + y)) plan.set(x * n + y, KEEP);
        }
    });
    plan.forEach((v, p) => {
        if (v !== KEEP) grid[Math.floor(p / n)][p % n] = v;
    });
    return grid;
}
