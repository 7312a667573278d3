import java.util.*;

class Solution {
    public char[][] updateBoard(char[][] board, int[] click) {
        int m = board.length, n = board[0].length;
        if (board[click[0]][click[1]] == 'M') {
            board[click[0]][click[1]] = 'X';
            return board;
        }
        Deque<int[]> queue = new ArrayDeque<>();
        queue.offer(click);
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            if (board[cell[0]][cell[1]] != 'E') continue;
            int adjacent = 0;
            for (int d = 0; d < 9; d++) {
                int r = cell[0] + d / 3 - 1;
                int c = cell[1] + d % 3 - 1;
                if (d == 4 || r < 0 || c < 0 || r >= m || c >= n) continue;
                if (board[r][c] == 'M') {
                    adjacent++;
                } else if (board[r][c] == 'E') {
                    queue.offer(new int[]{r, c});
                }
            }
            board[cell[0]][cell[1]] = adjacent == 0 ? 'B' : Character.forDigit(adjacent, 10);
        }
        return board;
    }
}
