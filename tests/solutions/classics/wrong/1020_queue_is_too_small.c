// Uses a ring queue that is too small for the border of a large grid, and overwrites waiting cells.
#define CAP 1024

int numEnclaves(int** grid, int gridSize, int* gridColSize) {
    int m = gridSize, n = gridColSize[0], queue[CAP], head = 0, tail = 0, land = 0;
    int d[] = {0, 1, 0, -1, 0};
    for (int r = 0; r < m; r++) {
        for (int c = 0; c < n; c++) {
            if (grid[r][c] && (r == 0 || c == 0 || r == m - 1 || c == n - 1)) {
                grid[r][c] = 0;
                queue[tail++ % CAP] = r * n + c;
            }
        }
    }
    while (head < tail) {
        int p = queue[head++ % CAP];
        for (int k = 0; k < 4; k++) {
            int x = p / n + d[k], y = p % n + d[k + 1];
            if (x < 0 || y < 0 || x >= m || y >= n || !grid[x][y]) continue;
            grid[x][y] = 0;
            queue[tail++ % CAP] = x * n + y;
        }
    }
    for (int r = 0; r < m; r++)
        for (int c = 0; c < n; c++) land += grid[r][c];
    return land;
}
