class Solution {
    int area;

    public int maxAreaOfIsland(int[][] grid) {
        int max = 0;
        area = 0;
        for (int i = 0; i < grid.length; i++) {
            for (int j = 0; j < grid.length; j++) {
                if (grid[i][j] == 1) {
                    visit(grid, i, j);
                    max = Math.max(max, area);
                }
            }
        }
        return max;
    }

    void visit(int[][] grid, int i, int j) {
        if (i < 0 || i >= grid.length || j < 0 || j >= grid[0].length || grid[i][j] != 1) {
            return;
        }
        grid[i][j] = 2;
        area++;
        visit(grid, i + 1, j);
        visit(grid, i - 1, j);
        visit(grid, i, j + 1);
        visit(grid, i, j - 1);
    }
}
