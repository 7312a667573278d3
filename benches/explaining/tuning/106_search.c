#include <stdbool.h>

bool searchMatrix(int** matrix, int matrixSize, int* matrixColSize, int target) {
    int cols = matrixColSize[0];
    int low = 0;
    int high = matrixSize * cols - 1;

    while (low < high) {
        int mid = (low + high) / 2;
        int value = matrix[mid / matrixSize][mid % cols];
        if (value == target)
            return true;
        if (value < target)
            low = mid + 1;
        else
            high = mid - 1;
    }
    return false;
}
