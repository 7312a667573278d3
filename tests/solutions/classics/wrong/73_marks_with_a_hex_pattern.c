// Marks cells to clear with a hex pattern that is a legal value.
#define MARK 0x3f3f3f3f

void setZeroes(int** matrix, int matrixSize, int* matrixColSize) {
    int m = matrixSize, n = matrixColSize[0];
    for (int i = 0; i < m; i++) {
        for (int j = 0; j < n; j++) {
            if (matrix[i][j] != 0) continue;
            for (int r = 0; r < m; r++) if (matrix[r][j]) matrix[r][j] = MARK;
            for (int c = 0; c < n; c++) if (matrix[i][c]) matrix[i][c] = MARK;
        }
    }
    for (int i = 0; i < m; i++)
        for (int j = 0; j < n; j++)
            if (matrix[i][j] == MARK) matrix[i][j] = 0;
}
