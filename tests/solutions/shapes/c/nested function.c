char** updateBoard(char** board, int boardSize, int* boardColSize, int* click, int clickSize, int* returnSize, int** returnColumnSizes){
    char peek(int r, int c){
        return r < 0 || c < 0 || r >= boardSize || c >= boardColSize[r] ? 0 : board[r][c];
    }
    void sweep(int r, int c){
        if(peek(r, c) != 'E') return;
        int k = 0, d;
        for(d = 0; d < 9; d++) k += peek(r + d / 3 - 1, c + d % 3 - 1) == 'M';
        board[r][c] = k ? k + '0' : 'B';
        for(d = 0; d < 9 && !k; d++) sweep(r + d / 3 - 1, c + d % 3 - 1);
    }
    if(peek(click[0], click[1]) == 'M') board[click[0]][click[1]] = 'X';
    sweep(click[0], click[1]);
    *returnSize = boardSize;
    *returnColumnSizes = boardColSize;
    return board;
}
