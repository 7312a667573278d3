void rotate(int** matrix, int matrixSize, int* matrixColSize) {
    int first = 0;
    int last = matrixSize - 1;

    while (first < last) {
        for (int k = 0; k < last - first; k++) {
            int top = matrix[first][first + k];
            matrix[first][first + k] = matrix[last - k][first];
            matrix[last - k][first] = matrix[last][last - k];
            matrix[last][last - k] = matrix[first + k][last];
        }
        first++;
        last--;
    }
}
