class Solution {
    public char[][] updateBoard(char[][] board, int[] click) {
        int height = board.length, width = board[0].length;
        if (board[click[0]][click[1]] == 'M') {
            board[click[0]][click[1]] = 'X';
        }
        Queue<int[]> queue = new LinkedList<>();
        boolean[][] queued = new boolean[height][width];
        queue.offer(click);
        queued[click[0]][click[1]] = true;
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            List<int[]> next = new ArrayList<>();
            int count = 0;
            for (int i = -1; i <= 1; i++) {
                for (int j = -1; j <= 1; j++) {
                    int r = cur[0] + i, c = cur[1] + j;
                    if (r <= 0 || r >= height || c < 0 || c >= width) continue;
                    if (board[r][c] == 'M') count++;
                    else if (board[r][c] == 'E' && !queued[r][c]) next.add(new int[]{r, c});
                }
            }
            if (count > 0) {
                board[cur[0]][cur[1]] = (char) ('0' + count);
                continue;
            }
            board[cur[0]][cur[1]] = 'B';
            for (int[] cell : next) {
                queued[cell[0]][cell[1]] = true;
                queue.offer(cell);
            }
        }
        return board;
    }
}
