/* Fault: visited cells carry the call's number in a byte and are never cleared; call 256 finds stale stamps.
   Shown by: [[1]] @0,0 255 times, and then [[1,1]] @0,0 paint 3 in the same process. */
static unsigned char stamp[50][50], now;

static int spread(int** g, int m, int n, int r, int c, int from, int to) {
    if (r < 0 || r >= m || c < 0 || c >= n) return 0;
    if (stamp[r][c] == now) return 1;
    if (g[r][c] != from) return 0;
    stamp[r][c] = now;
    int all = spread(g, m, n, r + 1, c, from, to) & spread(g, m, n, r - 1, c, from, to)
            & spread(g, m, n, r, c + 1, from, to) & spread(g, m, n, r, c - 1, from, to);
    if (!all) g[r][c] = to;
    return 1;
}

int** colorBorder(int** grid, int m, int* cols, int row, int col, int color, int* returnSize, int** returnColumnSizes) {
    now++;
    spread(grid, m, *cols, row, col, grid[row][col], color);
    *returnSize = m;
    *returnColumnSizes = cols;
    return grid;
}
