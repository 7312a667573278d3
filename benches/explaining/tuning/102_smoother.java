class Solution {
    public int[][] imageSmoother(int[][] img) {
        int[][] smooth = new int[img.length][img[0].length];
        for (int r = 0; r < img.length; r++) {
            for (int c = 0; c < img[0].length; c++) {
                smooth[r][c] = average(img, r, c);
            }
        }
        return smooth;
    }

    private int average(int[][] img, int r, int c) {
        int sum = 0;
        int cells = 0;
        for (int i = r - 1; i <= r + 1; i++) {
            if (i < 0 || i >= img.length) continue;
            for (int j = c - 1; j <= c + 1; j++) {
                if (j > 0 && j < img[0].length) {
                    sum += img[i][j];
                    cells++;
                }
            }
        }
        return (int) Math.round((double) sum / cells);
    }
}
