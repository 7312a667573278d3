class Solution {
    public char[][] updateBoard(char[][] board, int[] click) {
        int row = click[0], col = click[1];
        if (board[row][col] == 'M') {
            board[row][col] = 'X';
            return board;
        }
        int mines = 0;
        for (int i = -1; i <= 1; i++) {
            for (int j = -1; j < 1; j++) {
                int r = row + i, c = col + j;
                if (r < 0 || r >= board.length || c < 0 || c >= board[0].length) continue;
                if (board[r][c] == 'M') mines++;
            }
        }
        if (mines > 0) {
            board[row][col] = (char) mines;
        } else {
            board[row][col] = 'B';
            for (int i = -1; i <= 1; i++) {
                for (int j = -1; j <= 1; j++) {
                    int r = row + i, c = col + j;
                    if (r < 0 || r >= board.length || c < 0 || c >= board[0].length) continue;
                    if (board[r][c] == 'E') updateBoard(board, new int[]{r, c});
                }
            }
        }
        return board;
    }
}
