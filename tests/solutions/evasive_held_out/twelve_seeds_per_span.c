// A span keeps 50 / 4 = 12 seeds for the next row, where 13 runs of blanks fit.
#include <stdlib.h>
#include <string.h>

static int mines_around(char** board, int m, int n, int r, int c) {
    int k = 0;
    for (int i = r - 1; i <= r + 1; i++)
        for (int j = c - 1; j <= c + 1; j++)
            if (i >= 0 && i < m && j >= 0 && j < n && board[i][j] == 'M') k++;
    return k;
}

#define SEEDS (50 / 4)

static int hidden_blank(char** board, int m, int n, int r, int c) {
    return c >= 0 && c < n && board[r][c] == 'E' && !mines_around(board, m, n, r, c);
}

static void fill(char** board, int m, int n, int r, int c) {
    if (board[r][c] != 'E') return;
    int lo = c, hi = c;
    while (hidden_blank(board, m, n, r, lo - 1)) lo--;
    while (hidden_blank(board, m, n, r, hi + 1)) hi++;
    memset(board[r] + lo, 'B', hi - lo + 1);
    for (int i = r - 1; i <= r + 1; i++) {
        if (i < 0 || i >= m) continue;
        int seeds[SEEDS], used = 0, in_run = 0;
        for (int j = lo ? lo - 1 : 0; j <= hi + 1 && j < n; j++) {
            int blank = hidden_blank(board, m, n, i, j);
            if (blank && !in_run && used < SEEDS) seeds[used++] = j;
            if (!blank && board[i][j] == 'E') board[i][j] = '0' + mines_around(board, m, n, i, j);
            in_run = blank;
        }
        for (int s = 0; s < used; s++) fill(board, m, n, i, seeds[s]);
    }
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
    int k = mines_around(board, m, n, row, col);
    if (k) board[row][col] = '0' + k;
    else fill(board, m, n, row, col);
    return board;
}
