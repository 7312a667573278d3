class Solution {
    private static final int[][] DIRS = {
        {0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}
    };

    public char[][] updateBoard(char[][] board, int[] click) {
        if (board[click[0]][click[1]] == 'M') {
            board[click[0]][click[1]] = 'X';
            return board;
        }
        boolean[][] visited = new boolean[board.length][board[0].length];
        Queue<int[]> queue = new LinkedList<>();
        queue.offer(click);
        visited[click[0]][click[1]] = true;
        while (!queue.isEmpty()) {
            int size = queue.size();
            for (int i = 0; i < size; i++) {
                int[] cur = queue.poll();
                int mines = 0;
                for (int[] d : DIRS) {
                    if (holds(board, cur[0] + d[0], cur[1] + d[1], 'M')) mines++;
                }
                if (mines != 0) {
                    board[cur[0]][cur[1]] = Character.forDigit(mines, 10);
                    continue;
                }
                board[cur[0]][cur[1]] = 'B';
                for (int[] d : DIRS) {
                    int x = cur[0] + d[0], y = cur[1] + d[1];
                    if (holds(board, x, y, 'E') && !visited[x][y]) {
                        visited[x][y] = true;
                        queue.offer(new int[] {x, y});
                    }
                }
            }
        }
        return board;
    }

    private boolean holds(char[][] board, int x, int y, char ch) {
        return x >= 0 && x < board.length && y >= 0 && y < board[0].length && board[x][y] == ch;
    }
}
