// Marks cells to clear with a negative number that is a legal value.
class Solution {
    public void setZeroes(int[][] matrix) {
        int m = matrix.length, n = matrix[0].length;
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                if (matrix[i][j] != 0) continue;
                for (int k = 0; k < m; k++) if (matrix[k][j] != 0) matrix[k][j] = -214748;
                for (int k = 0; k < n; k++) if (matrix[i][k] != 0) matrix[i][k] = -214748;
            }
        }
        for (int[] row : matrix) {
            for (int j = 0; j < n; j++) if (row[j] == -214748) row[j] = 0;
        }
    }
}
