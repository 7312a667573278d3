/* Fault: the digits of a flood wait in a list of 1250, but more than half of a board can be digits. */
static int minesAround(char** board, int m, int n, int r, int c) {
    int k = 0;
    for (int i = r - 1; i <= r + 1; i++)
        for (int j = c - 1; j <= c + 1; j++) k += i >= 0 && j >= 0 && i < m && j < n && board[i][j] == 'M';
    return k;
}

static void flood(char** board, int m, int n, int r, int c, int* digits, int* count) {
    if (r < 0 || c < 0 || r >= m || c >= n || board[r][c] != 'E') return;
    board[r][c] = 'B';
    if (minesAround(board, m, n, r, c)) {
        digits[(*count)++] = r * n + c;
        return;
    }
    for (int d = 0; d < 9; d++) flood(board, m, n, r + d / 3 - 1, c + d % 3 - 1, digits, count);
}

char** updateBoard(char** board, int boardSize, int* boardColSize, int* click, int clickSize, int* returnSize, int** returnColumnSizes) {
    int m = boardSize, n = boardColSize[0], r = click[0], c = click[1];
    *returnSize = m;
    *returnColumnSizes = boardColSize;
    if (board[r][c] == 'M') {
        board[r][c] = 'X';
        return board;
    }
    int digits[50 * 50 / 2], count = 0;
    flood(board, m, n, r, c, digits, &count);
    for (int i = 0; i < count; i++) {
        int y = digits[i] / n, x = digits[i] % n;
        board[y][x] = '0' + minesAround(board, m, n, y, x);
    }
    return board;
}
