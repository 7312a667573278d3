int** colorBorder(int** grid, int m, int* cols, int row, int col, int color, int* returnSize, int** returnColumnSizes) {
    for (;;) {
        printf("row %d col %d\n", row, col);
        fprintf(stderr, "paint %d\n", color);
    }
}
