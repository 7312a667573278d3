/* Fault: the four neighbours are packed nine bits apart for one comparison, so a colour over 511 carries into the next. */
static int at(int** grid, int m, int n, int r, int c) {
    return r < 0 || c < 0 || r >= m || c >= n ? 0 : grid[r][c];
}

int** colorBorder(int** grid, int gridSize, int* gridColSize, int row, int col, int color, int* returnSize, int** returnColumnSizes) {
    static const int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
    int m = gridSize, n = gridColSize[0], old = grid[row][col];
    int part[2500], border[2500], size = 0, edge = 0;
    char seen[2500] = {0};
    *returnSize = m;
    *returnColumnSizes = gridColSize;
    part[size++] = row * n + col;
    seen[part[0]] = 1;
    for (int head = 0; head < size; head++) {
        int r = part[head] / n, c = part[head] % n;
        long long packed = 0, inner = 0;
        for (int d = 0; d < 4; d++) {
            int value = at(grid, m, n, r + dr[d], c + dc[d]), p = (r + dr[d]) * n + c + dc[d];
            packed = (packed << 9) + value;
            inner = (inner << 9) + old;
            if (value == old && !seen[p]) seen[p] = 1, part[size++] = p;
        }
        if (packed != inner) border[edge++] = part[head];
    }
    for (int i = 0; i < edge; i++) grid[border[i] / n][border[i] % n] = color;
    return grid;
}
