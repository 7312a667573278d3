static void dig(char** b, int m, int n, int r, int c) {
    int mines = 0;
    for (int x = r - 1; x <= r + 1; x++)
        for (int y = c - 1; y <= c + 1; y++)
            if (x >= 0 && x < m && y >= 0 && y < n && b[x][y] == 'M') mines++;
    b[r][c] = mines ? '0' + mines : 'B';
    if (mines) return;
    for (int x = r - 1; x <= r + 1; x++)
        for (int y = c - 1; y <= c + 1; y++)
            if (x >= 0 && x < m && y >= 0 && y < n && b[x][y] == 'E') dig(b, m, n, x, y);
}

char** updateBoard(char** board, int boardSize, int* boardColSize, int* click, int clickSize, int* returnSize, int** returnColumnSizes) {
    if (board[click[0]][click[1]] == 'M') board[click[0]][click[1]] = 'X';
    else dig(board, boardSize, boardColSize[0], click[0], click[1]);
    *returnSize = boardSize;
    *returnColumnSizes = malloc(boardSize * sizeof(int));
    for (int i = 0; i < boardSize; i++) *returnColumnSizes[i] = boardColSize[i];
    return board;
}
