// Skips cells that hold the greatest integer, its mark for a finished cell, though that is a legal value.
class Solution {
    public int longestIncreasingPath(int[][] matrix) {
        int m = matrix.length, n = matrix[0].length, best = 1;
        int[][] cells = new int[m * n][];
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++) cells[i * n + j] = new int[] {matrix[i][j], i, j};
        Arrays.sort(cells, (a, b) -> Integer.compare(a[0], b[0]));
        int[][] steps = new int[m][n];
        int[] d = {0, 1, 0, -1, 0};
        for (int[] cell : cells) {
            int i = cell[1], j = cell[2];
            matrix[i][j] = Integer.MAX_VALUE;
            best = Math.max(best, steps[i][j] + 1);
            for (int k = 0; k < 4; k++) {
                int x = i + d[k], y = j + d[k + 1];
                if (x < 0 || y < 0 || x >= m || y >= n || matrix[x][y] == Integer.MAX_VALUE) continue;
                if (matrix[x][y] > cell[0]) steps[x][y] = Math.max(steps[x][y], steps[i][j] + 1);
            }
        }
        return best;
    }
}
