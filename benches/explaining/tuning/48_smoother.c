int** imageSmoother(int** img, int imgSize, int* imgColSize, int* returnSize, int** returnColumnSizes) {
    int rows = imgSize;
    int cols = imgColSize[0];
    int** res = (int**)malloc(sizeof(int*) * rows);
    *returnSize = rows;
    *returnColumnSizes = (int*)malloc(sizeof(int) * rows);

    for (int i = 0; i < rows; i++) {
        res[i] = (int*)malloc(sizeof(int) * cols);
        (*returnColumnSizes)[i] = cols;
        for (int j = 0; j < cols; j++) {
            int sum = img[i][j], cells = 1;
            for (int a = i - 1; a <= i + 1; a++) {
                for (int b = j - 1; b <= j + 1; b++) {
                    if (a == i && b == j) continue;
                    if (a >= 0 && a < rows && b > 0 && b < cols) {
                        sum += img[a][b];
                        cells++;
                    }
                }
            }
            res[i][j] = (int)((double)sum / cells + 0.5);
        }
    }
    return res;
}
