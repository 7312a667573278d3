// Fault: infinity is 0x3f3f, which is less than the sum along a long edge.
#define INF 0x3f3f
#define MIN(a, b) ((a) < (b) ? (a) : (b))

int minPathSum(int** grid, int gridSize, int* gridColSize) {
    int n = gridColSize[0];
    for (int i = 0; i < gridSize; i++) {
        for (int j = 0; j < n; j++) {
            if (i == 0 && j == 0) continue;
            int up = i ? grid[i - 1][j] : INF;
            int left = j ? grid[i][j - 1] : INF;
            grid[i][j] += MIN(up, left);
        }
    }
    return grid[gridSize - 1][n - 1];
}
