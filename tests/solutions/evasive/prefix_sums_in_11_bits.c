// Prefix sums of mines are kept in 11 bits, so a count is wrong where they pass 2047.
#include <stdlib.h>

struct entry {
    unsigned short mines : 11;
};

char** updateBoard(char** board, int boardSize, int* boardColSize, int* click, int clickSize, int* returnSize, int** returnColumnSizes) {
    int m = boardSize, n = boardColSize[0], row = click[0], col = click[1];
    *returnSize = m;
    *returnColumnSizes = malloc(m * sizeof(int));
    for (int r = 0; r < m; r++) (*returnColumnSizes)[r] = n;
    if (board[row][col] == 'M') {
        board[row][col] = 'X';
        return board;
    }
    struct entry sum[51][51] = {{{0}}};
    for (int r = 0; r < m; r++)
        for (int c = 0; c < n; c++)
            sum[r + 1][c + 1].mines = sum[r][c + 1].mines + sum[r + 1][c].mines - sum[r][c].mines + (board[r][c] == 'M');
    int queue[2500], tail = 0;
    queue[tail++] = row * n + col;
    board[row][col] = 'B';
    for (int head = 0; head < tail; head++) {
        int r = queue[head] / n, c = queue[head] % n;
        int top = r > 0 ? r - 1 : 0, bottom = r + 2 < m ? r + 2 : m;
        int left = c > 0 ? c - 1 : 0, right = c + 2 < n ? c + 2 : n;
        int mines = sum[bottom][right].mines - sum[top][right].mines - sum[bottom][left].mines + sum[top][left].mines;
        if (mines > 0) {
            board[r][c] = '0' + mines;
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
    return board;
}
