// Fault: the distance from the click is a byte, and cells whose distance went negative are not written.
// Shown by: a 50x50 corridor three cells wide that winds between walls of mines, clicked at one end.
class Solution {
    public char[][] updateBoard(char[][] board, int[] click) {
        int m = board.length, n = board[0].length;
        if (board[click[0]][click[1]] == 'M') {
            board[click[0]][click[1]] = 'X';
            return board;
        }
        Byte[][] dist = new Byte[m][n];
        dist[click[0]][click[1]] = 1;
        Queue<int[]> queue = new LinkedList<>();
        for (int[] p = click; p != null; p = queue.poll()) {
            List<int[]> hidden = new ArrayList<>();
            int mines = 0;
            for (int x = Math.max(0, p[0] - 1); x < Math.min(m, p[0] + 2); x++)
                for (int y = Math.max(0, p[1] - 1); y < Math.min(n, p[1] + 2); y++)
                    if (board[x][y] == 'M') mines++;
                    else if (board[x][y] == 'E' && dist[x][y] == null) hidden.add(new int[] {x, y});
            byte here = dist[p[0]][p[1]];
            if (here > 0) board[p[0]][p[1]] = mines == 0 ? 'B' : Character.forDigit(mines, 10);
            if (mines > 0) continue;
            for (int[] q : hidden) {
                dist[q[0]][q[1]] = (byte) (here + 1);
                queue.add(q);
            }
        }
        return board;
    }
}
