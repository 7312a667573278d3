int islandPerimeter(int** grid, int gridSize, int* gridColSize) {
    int i, j;
    int sum = 0;
    for (i = 0; i < gridSize; i++) {
        for (j = 0; j < gridColSize[i]; j++) {
            if (grid[i][j] == 0)
                continue;
            sum += 4;
            if (i > 0 && grid[i - 1][j] == 1)
                sum--;
            if (j - 1 > 0 && grid[i][j - 1] == 1)
                sum -= 2;
        }
    }
    return sum;
}
