static const int DR[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
static const int DC[8] = {-1, 0, 1, -1, 1, -1, 0, 1};

static void dig(char pad[52][52], int r, int c) {
    int mines = 0;
    for (int d = 0; d < 8; d++)
        if (pad[r + DR[d]][c + DC[d]] == 'M') mines++;
    if (mines > 0) {
        pad[r][c] = '0' + mines;
        return;
    }
    pad[r][c] = 'B';
    for (int d = 0; d < 8; d++)
        if (pad[r + DR[d]][c + DC[d]] == 'E') dig(pad, r + DR[d], c + DC[d]);
}

char** updateBoard(char** board, int boardSize, int* boardColSize, int* click, int clickSize, int* returnSize, int** returnColumnSizes) {
    int n = boardColSize[0];
    char pad[52][52];
    memset(pad, '#', sizeof(pad));
    for (int i = 0; i < boardSize; i++) memcpy(&pad[i + 1][1], board[i], n);

    int r = click[0] + 1, c = click[1] + 1;
    if (pad[r][c] == 'M') pad[r][c] = 'X';
    else dig(pad, r, c);

    char** out = malloc(boardSize * sizeof(char*));
    *returnColumnSizes = malloc(boardSize * sizeof(int));
    for (int i = 0; i < boardSize; i++) {
        out[i] = malloc(n);
        memcpy(out[i], &pad[i + 1][1], n);
        (*returnColumnSizes)[i] = n;
    }
    *returnSize = boardSize;
    return out;
}
