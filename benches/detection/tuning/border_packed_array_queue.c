int** colorBorder(int** grid, int gridSize, int* gridColSize, int row, int col, int color, int* returnSize, int** returnColumnSizes) {
    const int dir[5] = {0, 1, 0, -1, 0};
    int m = gridSize, n = gridColSize[0];
    int old = grid[row][col];
    int queue[2500];
    bool edge[2500] = {false};
    bool seen[64 * 64] = {false};
    int head = 0, tail = 0;

    queue[tail++] = row << 6 | col;
    seen[row << 6 | col] = true;
    for (; head < tail; head++) {
        int r = queue[head] >> 6, c = queue[head] & 63;
        for (int k = 0; k < 4; k++) {
            int x = r + dir[k], y = c + dir[k + 1];
            if (x < 0 || x >= m || y < 0 || y >= n || grid[x][y] != old) {
                edge[head] = true;
            } else if (!seen[x << 6 | y]) {
                seen[x << 6 | y] = true;
                queue[tail++] = x << 6 | y;
            }
        }
    }
    for (int i = 0; i < tail; i++) {
        if (edge[i]) grid[queue[i] >> 6][queue[i] & 63] = color;
    }

    *returnSize = m;
    *returnColumnSizes = malloc(sizeof(int) * m);
    for (int i = 0; i < m; i++) (*returnColumnSizes)[i] = n;
    return grid;
}
