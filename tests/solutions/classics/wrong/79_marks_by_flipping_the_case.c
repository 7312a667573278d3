// Fault: a used cell is marked by flipping its case, which gives another legal letter.
#define USED_BIT (1 << 5)

static bool walk(char** board, int m, int n, int r, int c, const char* rest) {
    if (*rest == '\0') return true;
    if (r < 0 || c < 0 || r >= m || c >= n || board[r][c] != *rest) return false;
    board[r][c] ^= USED_BIT;
    bool found = walk(board, m, n, r + 1, c, rest + 1) || walk(board, m, n, r - 1, c, rest + 1) ||
                 walk(board, m, n, r, c + 1, rest + 1) || walk(board, m, n, r, c - 1, rest + 1);
    board[r][c] ^= USED_BIT;
    return found;
}

bool exist(char** board, int boardSize, int* boardColSize, char* word) {
    for (int r = 0; r < boardSize; r++)
        for (int c = 0; c < boardColSize[0]; c++)
            if (walk(board, boardSize, boardColSize[0], r, c, word)) return true;
    return false;
}
