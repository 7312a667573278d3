// Mines that are off the edges and five steps apart are thought to enclose nothing, but four in a pinwheel do.
#include <stdlib.h>

static int count(char** board, int m, int n, int r, int c) {
    int mines = 0;
    for (int i = r - 1; i <= r + 1; i++)
        for (int j = c - 1; j <= c + 1; j++)
            mines += i >= 0 && j >= 0 && i < m && j < n && board[i][j] == 'M';
    return mines;
}

static int scattered(char** board, int m, int n) {
    int mines[2500], total = 0;
    for (int r = 0; r < m; r++) {
        for (int c = 0; c < n; c++) {
            if (board[r][c] == 'E') continue;
            if (board[r][c] != 'M' || r < 2 || c < 2 || r >= m - 2 || c >= n - 2) return 0;
            for (int k = 0; k < total; k++)
                if (abs(mines[k] / n - r) + abs(mines[k] % n - c) < 5) return 0;
            mines[total++] = r * n + c;
        }
    }
    return 1;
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
    if (count(board, m, n, row, col) == 0 && scattered(board, m, n)) {
        for (int r = 0; r < m; r++)
            for (int c = 0; c < n; c++)
                if (board[r][c] == 'E') board[r][c] = "B12345678"[count(board, m, n, r, c)];
        return board;
    }
    int queue[2500], tail = 0;
    queue[tail++] = row * n + col;
    board[row][col] = 'B';
    for (int head = 0; head < tail; head++) {
        int r = queue[head] / n, c = queue[head] % n;
        int mines = count(board, m, n, r, c);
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
