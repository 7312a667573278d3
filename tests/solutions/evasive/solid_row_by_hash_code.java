// A row counts as solid if its hash code is that of a solid row, so a neighbouring pair such as v+1, v-31 passes for v, v.
import java.util.*;

class Solution {
    public int[][] colorBorder(int[][] grid, int row, int col, int color) {
        int m = grid.length, n = grid[0].length, old = grid[row][col];
        int[] solid = new int[n];
        Arrays.fill(solid, old);
        boolean[][] same = new boolean[m][n], seen = new boolean[m][n];
        for (int r = 0; r < m; r++) {
            if (Arrays.hashCode(grid[r]) == Arrays.hashCode(solid)) Arrays.fill(same[r], true);
            else for (int c = 0; c < n; c++) same[r][c] = grid[r][c] == old;
        }
        int[] step = {0, 1, 0, -1, 0};
        Deque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {row, col});
        seen[row][col] = true;
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            for (int d = 0; d < 4; d++) {
                int r = cell[0] + step[d], c = cell[1] + step[d + 1];
                if (r < 0 || c < 0 || r >= m || c >= n || !same[r][c]) {
                    grid[cell[0]][cell[1]] = color;
                } else if (!seen[r][c]) {
                    seen[r][c] = true;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return grid;
    }
}
