bool searchMatrix(int** matrix, int matrixSize, int* matrixColSize, int target) {
    int n = matrixColSize[0];
    int top = 0, bot = matrixSize - 1;
    while (top < bot) {
        int mid = (top + bot) / 2;
        if (matrix[mid][n - 1] <= target)
            top = mid + 1;
        else
            bot = mid;
    }

    int* row = matrix[top];
    int l = 0, r = n - 1;
    while (l < r) {
        int mid = (l + r) / 2;
        if (row[mid] == target)
            return true;
        if (row[mid] < target)
            l = mid + 1;
        else
            r = mid - 1;
    }
    return false;
}
