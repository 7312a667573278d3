class Solution {
    public char[][] updateBoard(char[][] board, int[] click) {
        int row = click[0];
        int col = click[1];
        if (board[row][col] == 'M') {
            board[row][col] = 'X';
            return board;
        }
        open(board, row, col);
        return board;
    }

    private void open(char[][] board, int row, int col) {
        if (!inside(board, row, col) || board[row][col] != 'E') {
            return;
        }
        int count = countMines(board, row, col);
        if (count != 0) {
            board[row][col] = (char) count;
            return;
        }
        board[row][col] = 'B';
        for (int i = -1; i <= 1; i++) {
            for (int j = -1; j <= 1; j++) {
                open(board, row + i, col + j);
            }
        }
    }

    private int countMines(char[][] board, int row, int col) {
        int count = 0;
        for (int i = -1; i <= 1; i++) {
            for (int j = -1; j <= 1; j++) {
                if (i == 0 || j == 0) continue;
                if (inside(board, row + i, col + j) && board[row + i][col + j] == 'M') {
                    count++;
                }
            }
        }
        return count;
    }

    private boolean inside(char[][] board, int row, int col) {
        return row >= 0 && col >= 0 && row < board.length && col < board[0].length;
    }
}
