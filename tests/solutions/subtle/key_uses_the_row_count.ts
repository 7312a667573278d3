// Fault: the visited key multiplies by the number of rows (plus padding), so it collides on wide grids.
// Shown by: 2x11 of one colour.
function colorBorder(grid: number[][], row: number, col: number, color: number): number[][] {
    const stride = grid.length + 8;
    const seen = new Set<number>();
    const out = grid.map(line => line.slice());
    const visit = (r: number, c: number): void => {
        if (seen.has(r * stride + c)) return;
        seen.add(r * stride + c);
        for (const [x, y] of [[r, c + 1], [r, c - 1], [r + 1, c], [r - 1, c]]) {
            if (grid[x]?.[y] === grid[r][c]) visit(x, y);
            else out[r][c] = color;
        }
    };
    visit(row, col);
    return out;
}
