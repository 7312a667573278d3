class Solution {
    private static final int[] D = {0, 1, 0, -1, 0};

    public int numEnclaves(int[][] grid) {
        int n = grid.length, m = grid[0].length;
        Queue<int[]> queue = new LinkedList<>();
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                boolean edge = i == 0 || j == 0 || i == n - 1 || j == m - 1;
                if (edge && grid[i][j] == 1) {
                    queue.offer(new int[]{i, j});
                }
            }
        }
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            for (int k = 0; k < 4; k++) {
                int x = cur[0] + D[k], y = cur[1] + D[k + 1];
                if (x >= 0 && y >= 0 && x < n && y < m && grid[x][y] == 1) {
                    grid[x][y] = 0;
                    queue.offer(new int[]{x, y});
                }
            }
        }
        int count = 0;
        for (int[] row : grid)
            for (int v : row)
                count += v;
        return count;
    }
}
