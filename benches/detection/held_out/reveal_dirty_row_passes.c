#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define MIN(a, b) ((a) < (b) ? (a) : (b))

char** updateBoard(char** board, int boardSize, int* boardColSize, int* click, int clickSize, int* returnSize, int** returnColumnSizes) {
    int rows = boardSize, cols = *boardColSize;
    *returnSize = rows;
    *returnColumnSizes = (int*)malloc(rows * sizeof(int));
    memcpy(*returnColumnSizes, boardColSize, rows * sizeof(int));
    if (board[click[0]][click[1]] == 'M') {
        board[click[0]][click[1]] = 'X';
        return board;
    }

    int waiting[50] = {0};
    board[click[0]][click[1]] = '?';
    waiting[click[0]] = 1;
    int changed;
    do {
        changed = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols && waiting[r] > 0; c++) {
                if (board[r][c] != '?') continue;
                waiting[r]--;
                changed = 1;
                int top = MAX(r - 1, 0), bottom = MIN(r + 1, rows - 1);
                int left = MAX(c - 1, 0), right = MIN(c + 1, cols - 1);
                int mines = 0;
                for (int i = top; i <= bottom; i++)
                    for (int j = left; j <= right; j++)
                        mines += board[i][j] == 'M';
                board[r][c] = mines ? '0' + mines : 'B';
                if (mines) continue;
                for (int i = top; i <= bottom; i++) {
                    for (int j = left; j <= right; j++) {
                        if (board[i][j] == 'E') {
                            board[i][j] = '?';
                            waiting[i]++;
                        }
                    }
                }
            }
        }
    } while (changed);
    return board;
}
