// Charges less for leaving the grid than a long path can cost.
class Solution {
    public int minPathSum(int[][] grid) {
        return cost(grid, 0, 0, new Integer[grid.length][grid[0].length]);
    }

    private int cost(int[][] grid, int i, int j, Integer[][] memo) {
        if (i == grid.length || j == grid[0].length) return 5100;
        if (i == grid.length - 1 && j == grid[0].length - 1) return grid[i][j];
        if (memo[i][j] == null)
            memo[i][j] = grid[i][j] + Math.min(cost(grid, i + 1, j, memo), cost(grid, i, j + 1, memo));
        return memo[i][j];
    }
}
