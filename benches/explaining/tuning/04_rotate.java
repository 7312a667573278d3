class Solution {
    public void rotate(int[][] matrix) {
        int n = matrix.length;

        // transpose
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                int temp = matrix[i][j];
                matrix[i][j] = matrix[j][i];
                matrix[j][i] = temp;
            }
        }

        // reverse each row
        for (int[] row : matrix) {
            for (int j = 0; j <= n / 2; j++) {
                int temp = row[j];
                row[j] = row[n - 1 - j];
                row[n - 1 - j] = temp;
            }
        }
    }
}
