// The digits of one flood wait in a list of 1450, and slanting lines of mines six apart give more.
#include <stdlib.h>

static int count(char** board, int m, int n, int r, int c) {
    int mines = 0;
    for (int i = r - 1; i <= r + 1; i++)
        for (int j = c - 1; j <= c + 1; j++)
            mines += i >= 0 && j >= 0 && i < m && j < n && board[i][j] == 'M';
    return mines;
}

char** updateBoard(char** board, int boardSize, int* boardColSize, int* click, int clickSize, int* returnSize, int** returnColumnSizes) {
    int m = boardSize, n = boardColSize[0], row = click[0], col = click[1];
    *returnSize = m;
    *returnColumnSizes = malloc(m * sizeof(int));
    for (int r = 0; r < m; r++) (*returnColumnSizes)[r] = n;
    if (board[row][col] == 'M') {
        board[row][col] = 'X';
        return board;
    }
    int shore[1450], digits = 0;
    int queue[2500], tail = 0;
    queue[tail++] = row * n + col;
    board[row][col] = 'B';
    for (int head = 0; head < tail; head++) {
        int r = queue[head] / n, c = queue[head] % n;
        if (count(board, m, n, r, c) > 0) {
            shore[digits++] = queue[head];
            continue;
        }
        for (int i = r - 1; i <= r + 1; i++) {
            for (int j = c - 1; j <= c + 1; j++) {
                if (i < 0 || j < 0 || i >= m || j >= n || board[i][j] != 'E') continue;
                board[i][j] = 'B';
                queue[tail++] = i * n + j;
            }
        }
    }
    for (int k = 0; k < digits; k++) {
        int r = shore[k] / n, c = shore[k] % n;
        board[r][c] = '0' + count(board, m, n, r, c);
    }
    return board;
}
