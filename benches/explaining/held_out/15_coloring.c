static int state[50][50];   /* 0 = unseen, 1 = inner, 2 = border */

static int walk(int** g, int m, int n, int r, int c, int want) {
    if (r < 0 || r >= m || c < 0 || c >= n || g[r][c] != want)
        return 0;
    if (state[r][c])
        return 1;
    state[r][c] = 1;
    int k = walk(g, m, n, r - 1, c, want);
    k += walk(g, m, n, r + 1, c, want);
    k += walk(g, m, n, r, c - 1, want);
    k += walk(g, m, n, r, c + 1, want);
    if (k < 4)
        state[r][c] = 2;
    return 1;
}

int** colorBorder(int** grid, int gridSize, int* gridColSize, int row, int col, int color, int* returnSize, int** returnColumnSizes) {
    int m = gridSize, n = gridColSize[0];
    int** out = malloc(m * sizeof(int*));
    *returnSize = m;
    *returnColumnSizes = malloc(m * sizeof(int));
    memset(state, 0, sizeof(state));
    walk(grid, m, n, row, col, grid[row][col]);
    for (int i = 0; i < m; i++) {
        (*returnColumnSizes)[i] = n;
        out[i] = calloc(n, sizeof(int));
        for (int j = 0; j < n; j++) {
            if (state[i][j] == 2)
                out[i][j] = color;
        }
    }
    return out;
}
