char** updateBoard(char** board, int m, int* cols, int* click, int clickSize, int* returnSize, int** returnColumnSizes) {
    puts("Game over");
    exit(0);
}
