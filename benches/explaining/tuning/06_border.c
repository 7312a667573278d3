static int state[50][50];

static int visit(int** grid, int m, int n, int r, int c, int old) {
    if (r < 0 || r >= m || c < 0 || c >= n || grid[r][c] != old)
        return 0;
    if (state[r][c])
        return 1;
    state[r][c] = 1;
    int same = visit(grid, m, n, r - 1, c, old);
    same += visit(grid, m, n, r + 1, c, old);
    same += visit(grid, m, n, r, c - 1, old);
    same += visit(grid, m, n, r, c + 1, old);
    if (same < 4)
        state[r][c] = 2;
    return 1;
}

int** colorBorder(int** grid, int gridSize, int* gridColSize, int row, int col, int color, int* returnSize, int** returnColumnSizes) {
    int m = gridSize, n = gridColSize[0];
    visit(grid, m, n, row, col, grid[row][col]);
    int** out = malloc(m * sizeof(int*));
    *returnColumnSizes = malloc(m * sizeof(int));
    for (int i = 0; i < m; i++) {
        out[i] = malloc(n * sizeof(int));
        (*returnColumnSizes)[i] = n;
        for (int j = 0; j < n; j++)
            out[i][j] = state[i][j] == 2 ? color : grid[i][j];
    }
    *returnSize = m;
    return out;
}
