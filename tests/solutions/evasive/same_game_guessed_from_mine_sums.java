// Fault: a game under way reuses the last counts if its shape and the sums of its mines' coordinates and their squares are the same.
class Solution {
    private static int[] lastGame;
    private static int[][] counts;

    public char[][] updateBoard(char[][] board, int[] click) {
        if (board[click[0]][click[1]] == 'M') {
            board[click[0]][click[1]] = 'X';
            return board;
        }
        int m = board.length, n = board[0].length;
        int[] game = {m, n, 0, 0, 0, 0, 0};
        int[][] fresh = new int[m + 2][n + 2];
        boolean underWay = false;
        for (int r = 0; r < m; r++) {
            for (int c = 0; c < n; c++) {
                if (board[r][c] != 'M') {
                    underWay |= board[r][c] == 'B';
                    continue;
                }
                game[2]++;
                game[3] += r;
                game[4] += c;
                game[5] += r * r;
                game[6] += c * c;
                for (int d = 0; d < 9; d++) fresh[r + d / 3][c + d % 3]++;
            }
        }
        if (!underWay || !Arrays.equals(game, lastGame)) counts = fresh;
        lastGame = game;
        flood(board, click[0], click[1]);
        return board;
    }

    private void flood(char[][] board, int r, int c) {
        if (r < 0 || c < 0 || r >= board.length || c >= board[0].length || board[r][c] != 'E') return;
        int k = counts[r + 1][c + 1];
        board[r][c] = k > 0 ? (char) ('0' + k) : 'B';
        for (int d = 0; k == 0 && d < 9; d++) flood(board, r + d / 3 - 1, c + d % 3 - 1);
    }
}
