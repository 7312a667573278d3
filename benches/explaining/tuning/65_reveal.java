class Solution {
    private int rows;
    private int cols;

    public char[][] updateBoard(char[][] board, int[] click) {
        rows = board.length;
        cols = board.length;
        if (board[click[0]][click[1]] == 'M') {
            board[click[0]][click[1]] = 'X';
            return board;
        }
        reveal(board, click[0], click[1]);
        return board;
    }

    private void reveal(char[][] board, int r, int c) {
        if (!inside(r, c) || board[r][c] != 'E') return;
        int mines = countMines(board, r, c);
        if (mines != 0) {
            board[r][c] = (char) ('0' + mines);
            return;
        }
        board[r][c] = 'B';
        for (int i = -1; i <= 1; i++)
            for (int j = -1; j <= 1; j++)
                reveal(board, r + i, c + j);
    }

    private int countMines(char[][] board, int r, int c) {
        int mines = 0;
        for (int i = r - 1; i < r + 1; i++) {
            for (int j = c - 1; j <= c + 1; j++) {
                if (inside(i, j) && board[i][j] == 'M') mines++;
            }
        }
        return mines;
    }

    private boolean inside(int r, int c) {
        return r >= 0 && r < rows && c >= 0 && c < cols;
    }
}
