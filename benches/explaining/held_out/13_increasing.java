class Solution {
    int[][] memo;
    int[] dr = {1, -1, 0, 0};
    int[] dc = {0, 0, 1, -1};

    public int longestIncreasingPath(int[][] matrix) {
        memo = new int[matrix.length][matrix[0].length];
        int ans = 0;
        for (int r = 0; r < matrix.length; r++)
            for (int c = 0; c < matrix[0].length; c++)
                ans = Math.max(ans, walk(matrix, r, c, 1));
        return ans;
    }

    int walk(int[][] a, int r, int c, int len) {
        if (memo[r][c] != 0) return memo[r][c];
        int longest = len;
        for (int k = 0; k < 4; k++) {
            int nr = r + dr[k], nc = c + dc[k];
            if (nr < 0 || nc < 0 || nr == a.length || nc == a[0].length) continue;
            if (a[nr][nc] > a[r][c])
                longest = Math.max(longest, walk(a, nr, nc, len + 1));
        }
        memo[r][c] = longest;
        return longest;
    }
}
