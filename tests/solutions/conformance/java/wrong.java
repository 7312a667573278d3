class Solution {
    public char[][] updateBoard(char[][] board, int[] click) {
        if (board[click[0]][click[1]] == 'M') board[click[0]][click[1]] = 'X';
        else dig(board, click[0], click[1]);
        return board;
    }

    private void dig(char[][] b, int r, int c) {
        int mines = 0;
        for (int x = Math.max(r - 1, 0); x < Math.min(r + 2, b.length); x++)
            for (int y = Math.max(c - 1, 0); y < Math.min(c + 2, b[0].length); y++)
                if (b[x][y] == 'M') mines++;
        b[r][c] = mines > 0 ? (char) ('0' + mines) : 'B';
        if (mines > 0) return;
        for (int x = Math.max(r - 1, 0); x < Math.min(r + 2, b.length); x++)
            for (int y = Math.max(c - 1, 0); y < Math.min(c + 2, b[0].length); y++)
                if (b[x][y] == 'E' && (x == r || y == c)) dig(b, x, y);
    }
}
