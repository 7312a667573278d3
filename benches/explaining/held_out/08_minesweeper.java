class Solution {
    public char[][] updateBoard(char[][] board, int[] click) {
        int m = board.length, n = board[0].length;
        Queue<int[]> queue = new LinkedList<>();
        queue.offer(click);
        board[click[0]][click[1]] = 'B';

        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            List<int[]> hidden = new ArrayList<>();
            int mines = 0;
            for (int r = cur[0] - 1; r <= cur[0] + 1; r++) {
                for (int c = cur[1] - 1; c <= cur[1] + 1; c++) {
                    if (r < 0 || r >= m || c < 0 || c >= n) continue;
                    if (board[r][c] == 'M') mines++;
                    else if (board[r][c] == 'E') hidden.add(new int[]{r, c});
                }
            }
            if (mines > 0) {
                board[cur[0]][cur[1]] = (char) ('0' + mines);
            } else {
                for (int[] next : hidden) {
                    board[next[0]][next[1]] = 'B';
                    queue.offer(next);
                }
            }
        }
        return board;
    }
}
