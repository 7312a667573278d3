class Solution {
    public int[][] colorBorder(int[][] grid, int row, int col, int color) {
        int m = grid.length;
        int n = grid[0].length;
        int target = grid[row][col];
        int[][] dirs = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        int[][] ans = new int[m][n];
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                ans[i][j] = grid[i][j];
                if (grid[i][j] != target) {
                    continue;
                }
                int friends = 0;
                for (int[] d : dirs) {
                    int x = i + d[0];
                    int y = j + d[1];
                    if (x >= 0 && y >= 0 && x < m && y < n && grid[x][y] == target) {
                        friends++;
                    }
                }
                if (friends < 4) {
                    ans[i][j] = color;
                }
            }
        }
        return ans;
    }
}
