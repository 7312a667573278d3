class Solution {
    public boolean exist(char[][] board, String word) {
        char[] letters = word.toCharArray();
        for (int i = 0; i < board.length; i++)
            for (int j = 0; j < board[i].length; j++)
                if (match(board, letters, i, j, 0))
                    return true;
        return false;
    }

    private boolean match(char[][] board, char[] letters, int i, int j, int pos) {
        if (i < 0 || i >= board.length || j < 0 || j >= board[0].length) return false;
        if (board[i][j] != letters[pos]) return false;
        if (pos == letters.length - 1) return true;
        char saved = board[i][j];
        boolean ok = match(board, letters, i, j + 1, pos + 1)
                || match(board, letters, i + 1, j, pos + 1)
                || match(board, letters, i, j - 1, pos + 1)
                || match(board, letters, i - 1, j, pos + 1);
        board[i][j] = saved;
        return ok;
    }
}
