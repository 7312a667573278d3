// Uses a fixed queue with fewer slots than the largest grid has cells.
class Solution {
    public int shortestPathBinaryMatrix(int[][] grid) {
        int n = grid.length, head = 0, tail = 1;
        if (grid[0][0] != 0) return -1;
        int[] queue = new int[8192];
        grid[0][0] = 1;
        while (head < tail) {
            int r = queue[head] / n, c = queue[head++] % n;
            if (r == n - 1 && c == n - 1) return grid[r][c];
            for (int x = Math.max(0, r - 1); x <= Math.min(n - 1, r + 1); x++) {
                for (int y = Math.max(0, c - 1); y <= Math.min(n - 1, c + 1); y++) {
                    if (grid[x][y] != 0) continue;
                    grid[x][y] = grid[r][c] + 1;
                    queue[tail++] = x * n + y;
                }
            }
        }
        return -1;
    }
}
