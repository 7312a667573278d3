class Solution {
    private boolean[][] seen;

    public void solve(char[][] board) {
        seen = new boolean[board.length][board[0].length];
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board[0].length; c++) {
                if (board[r][c] == 'O' && !seen[r][c]) {
                    enclosed(board, r, c);
                }
            }
        }
    }

    private boolean enclosed(char[][] board, int r, int c) {
        if (r < 0 || c < 0 || r >= board.length || c >= board[0].length) return false;
        if (board[r][c] == 'X' || seen[r][c]) return true;
        seen[r][c] = true;
        boolean up = enclosed(board, r - 1, c);
        boolean down = enclosed(board, r + 1, c);
        boolean left = enclosed(board, r, c - 1);
        boolean right = enclosed(board, r, c + 1);
        boolean closed = up && down && left && right;
        if (closed) board[r][c] = 'X';
        return closed;
    }
}
