class Solution {
    public int[][] floodFill(int[][] image, int sr, int sc, int color) {
        int oldColor = image[sr][sc];
        paint(image, sr, sc, oldColor, color);
        return image;
    }

    void paint(int[][] image, int i, int j, int oldColor, int newColor) {
        image[i][j] = newColor;
        if (i > 0 && image[i - 1][j] == oldColor)
            paint(image, i - 1, j, oldColor, newColor);
        if (j > 0 && image[i][j - 1] == oldColor)
            paint(image, i, j - 1, oldColor, newColor);
        if (i + 1 < image.length && image[i + 1][j] == oldColor)
            paint(image, i + 1, j, oldColor, newColor);
        if (j + 1 < image[0].length && image[i][j + 1] == oldColor)
            paint(image, i, j + 1, oldColor, newColor);
    }
}
