static bool seen[50][50];
static int m, n, old, paint;

static int walk(int** g, int r, int c) {
    if (r < 0 || c < 0 || r >= m || c >= n) return 0;
    if (seen[r][c]) return 1;
    if (g[r][c] != old) return 0;
    seen[r][c] = true;
    if (walk(g, r - 1, c) + walk(g, r + 1, c) + walk(g, r, c - 1) + walk(g, r, c + 1) < 4) g[r][c] = paint;
    return 1;
}

int** colorBorder(int** grid, int gridSize, int* gridColSize, int row, int col, int color, int* returnSize, int** returnColumnSizes) {
    printf("start %d %d\n", row, col);
    memset(seen, 0, sizeof seen);
    m = gridSize, n = gridColSize[0], old = grid[row][col], paint = color;
    walk(grid, row, col);
    *returnSize = m;
    *returnColumnSizes = malloc(m * sizeof(int));
    for (int i = 0; i < m; i++) (*returnColumnSizes)[i] = n;
    return grid;
}
