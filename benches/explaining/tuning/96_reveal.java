import java.util.*;

class Solution {
    public char[][] updateBoard(char[][] board, int[] click) {
        int m = board.length, n = board[0].length;
        if (board[click[0]][click[1]] == 'M') {
            board[click[0]][click[1]] = 'X';
            return board;
        }
        Queue<int[]> queue = new LinkedList<>();
        queue.offer(click);
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int row = cell[0], col = cell[1];
            List<int[]> hidden = new ArrayList<>();
            int mines = 0;
            for (int r = row - 1; r <= row + 1; r++) {
                for (int c = col - 1; c <= col + 1; c++) {
                    if (r < 0 || c < 0 || r >= m || c >= n) continue;
                    if (r == row && c == col) continue;
                    if (board[r][c] == 'M') mines++;
                    else if (board[r][c] == 'E') hidden.add(new int[]{r, c});
                }
            }
            if (mines > 0) {
                board[row][col] = (char) ('0' + mines);
            } else {
                board[row][col] = 'B';
                for (int[] next : hidden) {
                    queue.offer(next);
                }
            }
        }
        return board;
    }
}
