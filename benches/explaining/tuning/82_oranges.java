import java.util.*;

class Solution {
    public int orangesRotting(int[][] grid) {
        int n = grid.length, m = grid[0].length;
        Deque<int[]> dq = new ArrayDeque<>();
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if (grid[i][j] == 2) dq.add(new int[]{i, j, 0});

        int[] dRow = {-1, 0, 1, 0};
        int[] dCol = {0, 1, 0, -1};
        int time = 0;
        while (!dq.isEmpty()) {
            int[] top = dq.remove();
            time = Math.max(time, top[2]);
            for (int k = 0; k < 4; k++) {
                int r = top[0] + dRow[k], c = top[1] + dCol[k];
                if (r >= 0 && r < n && c >= 0 && c < m && grid[r][c] == 1) {
                    grid[r][c] = 2;
                    dq.add(new int[]{r, c, top[2] + 1});
                }
            }
        }
        return time;
    }
}
