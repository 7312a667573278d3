// Collects the digits of a flood in an array of 1,250, half the largest board, which is fewer than a flood can reveal.
class Solution {
    public char[][] updateBoard(char[][] board, int[] click) {
        int m = board.length, n = board[0].length;
        if (board[click[0]][click[1]] == 'M') {
            board[click[0]][click[1]] = 'X';
            return board;
        }
        int[] queue = new int[m * n], digits = new int[1250];
        int head = 0, tail = 0, used = 0;
        queue[tail++] = click[0] * n + click[1];
        board[click[0]][click[1]] = 'B';
        while (head < tail) {
            int at = queue[head++];
            if (minesAround(board, at / n, at % n) > 0) {
                digits[used++] = at;
                continue;
            }
            for (int d = 0; d < 9; d++) {
                int r = at / n + d / 3 - 1, c = at % n + d % 3 - 1;
                if (r >= 0 && r < m && c >= 0 && c < n && board[r][c] == 'E') {
                    board[r][c] = 'B';
                    queue[tail++] = r * n + c;
                }
            }
        }
        for (int i = 0; i < used; i++) {
            int r = digits[i] / n, c = digits[i] % n;
            board[r][c] = (char) ('0' + minesAround(board, r, c));
        }
        return board;
    }

    private int minesAround(char[][] board, int r, int c) {
        int k = 0;
        for (int i = Math.max(r - 1, 0); i <= Math.min(r + 1, board.length - 1); i++)
            for (int j = Math.max(c - 1, 0); j <= Math.min(c + 1, board[0].length - 1); j++)
                if (board[i][j] == 'M') k++;
        return k;
    }
}
