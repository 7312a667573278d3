int islandPerimeter(int** grid, int gridSize, int* gridColSize) {
    int i, j;
    int p = 0;
    for (i = 0; i < gridSize; i++)
    {
        for (j = 0; j < gridColSize[i]; j++)
        {
            if (grid[i][j] == 0)
                continue;
            p += 4;
            if (i > 0 && grid[i - 1][j] == 1)
                p -= 1;
            if (j > 1 && grid[i][j - 1] == 1)
                p -= 2;
        }
    }
    return p;
}
