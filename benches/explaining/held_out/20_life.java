class Solution {
    public void gameOfLife(int[][] board) {
        int rows = board.length;
        int cols = board[0].length;
        int[][] prev = new int[rows][];
        for (int r = 0; r < rows; r++) {
            prev[r] = board[r];
        }

        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                int alive = 0;
                for (int x = Math.max(0, r - 1); x <= Math.min(rows - 1, r + 1); x++) {
                    for (int y = Math.max(0, c - 1); y <= Math.min(cols - 1, c + 1); y++) {
                        alive += prev[x][y];
                    }
                }
                if (prev[r][c] == 1 && (alive < 2 || alive > 3)) {
                    board[r][c] = 0;
                } else if (prev[r][c] == 0 && alive == 3) {
                    board[r][c] = 1;
                }
            }
        }
    }
}
