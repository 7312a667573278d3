import java.util.*;

class Solution {
    private static final int[][] DIRS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    private List<int[]> borders;
    private boolean[][] visited;

    public int[][] colorBorder(int[][] grid, int row, int col, int color) {
        borders = new ArrayList<>();
        visited = new boolean[grid.length][grid[0].length];
        explore(grid, row, col);
        for (int i = 1; i < borders.size(); i++) {
            int[] p = borders.get(i);
            grid[p[0]][p[1]] = color;
        }
        return grid;
    }

    private void explore(int[][] grid, int x, int y) {
        visited[x][y] = true;
        boolean isBorder = false;
        for (int[] dir : DIRS) {
            int nx = x + dir[0];
            int ny = y + dir[1];
            if (nx < 0 || ny < 0 || nx >= grid.length || ny >= grid[0].length) {
                continue;
            } else if (grid[nx][ny] != grid[x][y]) {
                isBorder = true;
            } else if (!visited[nx][ny]) {
                explore(grid, nx, ny);
            }
        }
        if (isBorder) {
            borders.add(new int[]{x, y});
        }
    }
}
