// Fault: the box masks are bytes, so two nines in one box go unnoticed.
bool isValidSudoku(char** board, int boardSize, int* boardColSize) {
    int rows[9] = {0}, cols[9] = {0};
    unsigned char boxes[3][3] = {{0}};
    for (int i = 0; i < 9; i++) {
        for (int j = 0; j < 9; j++) {
            if (board[i][j] == '.') continue;
            int bit = 1 << (board[i][j] - '1');
            if ((rows[i] | cols[j] | boxes[i / 3][j / 3]) & bit) return false;
            rows[i] |= bit;
            cols[j] |= bit;
            boxes[i / 3][j / 3] |= bit;
        }
    }
    return true;
}
