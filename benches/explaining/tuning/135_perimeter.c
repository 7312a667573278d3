int islandPerimeter(int** grid, int gridSize, int* gridColSize) {
    int land = 0, shared = 0;
    int i, j;
    for (i = 0; i < gridSize; i++) {
        for (j = 0; j < gridColSize[i]; j++) {
            if (grid[i][j] == 0)
                continue;
            land++;
            if (i > 0 && grid[i - 1][j] == 1)
                shared++;
            else if (j > 0 && grid[i][j - 1] == 1)
                shared++;
        }
    }
    return 4 * land - shared;
}
