// Fault: the static visited table is cleared for 49 of its 50 rows, so the last row leaks into later calls.
// Shown by: 50x1, all E, @0,0, twice in the same process.
class Solution {
    static final boolean[][] SEEN = new boolean[50][50];

    public char[][] updateBoard(char[][] board, int[] click) {
        for (int i = 0; i < SEEN.length - 1; i++) Arrays.fill(SEEN[i], false);
        if (at(board, click[0], click[1]) == 'M') board[click[0]][click[1]] = 'X';
        sweep(board, click[0], click[1]);
        return board;
    }

    char at(char[][] b, int r, int c) {
        return r < 0 || c < 0 || r >= b.length || c >= b[r].length ? ' ' : b[r][c];
    }

    void sweep(char[][] b, int r, int c) {
        if (at(b, r, c) != 'E' || SEEN[r][c]) return;
        SEEN[r][c] = true;
        int k = 0;
        for (int d = 0; d < 9; d++) if (at(b, r - 1 + d / 3, c - 1 + d % 3) == 'M') k++;
        b[r][c] = "B12345678".charAt(k);
        for (int d = 0; k == 0 && d < 9; d++) sweep(b, r - 1 + d / 3, c - 1 + d % 3);
    }
}
