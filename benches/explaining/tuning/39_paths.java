class Solution {
    public int uniquePathsWithObstacles(int[][] obstacleGrid) {
        Integer[][] memo = new Integer[obstacleGrid.length][obstacleGrid[0].length];
        return count(obstacleGrid, 0, 0, memo);
    }

    private int count(int[][] g, int r, int c, Integer[][] memo) {
        if (r == g.length || c == g[0].length || g[r][c] == 1) {
            return 0;
        }
        if (r == g.length - 1 && c == g[0].length - 1) {
            return 1;
        }
        if (memo[r][c] != null) {
            return memo[r][c];
        }
        int paths = count(g, r + 1, c, memo) + count(g, r, c + 1, memo);
        return paths;
    }
}
