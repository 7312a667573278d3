// Fault: only the previous cell is barred, so a path can use a cell again round a cycle.
class Solution {
    private static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public boolean exist(char[][] board, String word) {
        if (word.length() > board.length * board[0].length) return false;
        for (int r = 0; r < board.length; r++)
            for (int c = 0; c < board[0].length; c++)
                if (walk(board, word, 0, r, c, -1, -1)) return true;
        return false;
    }

    private boolean walk(char[][] board, String word, int k, int r, int c, int fromR, int fromC) {
        if (r < 0 || c < 0 || r >= board.length || c >= board[0].length) return false;
        if (board[r][c] != word.charAt(k)) return false;
        if (k == word.length() - 1) return true;
        for (int[] s : STEPS) {
            int x = r + s[0], y = c + s[1];
            if ((x != fromR || y != fromC) && walk(board, word, k + 1, x, y, r, c)) return true;
        }
        return false;
    }
}
