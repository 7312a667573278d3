class Solution {
    public int[][] imageSmoother(int[][] img) {
        int m = img.length, n = img[0].length;
        int[][] smooth = new int[m][n];
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                int top = Math.max(0, i - 1);
                int bottom = Math.min(m - 1, i + 1);
                int left = Math.max(0, j - 1);
                int right = Math.min(m - 1, j + 1);
                double sum = 0;
                int cells = 0;
                for (int x = top; x <= bottom; x++) {
                    for (int y = left; y <= right; y++) {
                        sum += img[x][y];
                        cells++;
                    }
                }
                smooth[i][j] = (int) Math.round(sum / cells);
            }
        }
        return smooth;
    }
}
