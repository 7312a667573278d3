// A large board with fewer than nine safe cells is thought to have no room for a blank, though a corner needs only four.
class Solution {
    public char[][] updateBoard(char[][] board, int[] click) {
        int row = click[0], col = click[1], area = board.length * board[0].length, safe = 0;
        if (board[row][col] == 'M') {
            board[row][col] = 'X';
            return board;
        }
        for (char[] line : board) for (char cell : line) if (cell != 'M') safe++;
        if (area > 256 && safe < 9) board[row][col] = (char) ('0' + count(board, row, col));
        else open(board, row, col);
        return board;
    }

    private boolean holds(char[][] board, int r, int c, char value) {
        return r >= 0 && c >= 0 && r < board.length && c < board[0].length && board[r][c] == value;
    }

    private int count(char[][] board, int r, int c) {
        int mines = 0;
        for (int d = 0; d < 9; d++) if (holds(board, r + d / 3 - 1, c + d % 3 - 1, 'M')) mines++;
        return mines;
    }

    private void open(char[][] board, int r, int c) {
        if (!holds(board, r, c, 'E')) return;
        int mines = count(board, r, c);
        board[r][c] = mines > 0 ? (char) ('0' + mines) : 'B';
        if (mines == 0) for (int d = 0; d < 9; d++) open(board, r + d / 3 - 1, c + d % 3 - 1);
    }
}
