import java.util.*;

class Solution {
    public List<List<Integer>> pacificAtlantic(int[][] h) {
        int m = h.length, n = h[0].length;
        boolean[][] pac = new boolean[m][n];
        boolean[][] atl = new boolean[m][n];

        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                pac[i][j] = i == 0 || j == 0
                        || (pac[i - 1][j] && h[i - 1][j] <= h[i][j])
                        || (pac[i][j - 1] && h[i][j - 1] <= h[i][j]);
            }
        }
        for (int i = m - 1; i >= 0; i--) {
            for (int j = n - 1; j >= 0; j--) {
                atl[i][j] = i == m - 1 || j == n - 1
                        || (atl[i + 1][j] && h[i + 1][j] <= h[i][j])
                        || (atl[i][j + 1] && h[i][j + 1] <= h[i][j]);
            }
        }

        List<List<Integer>> answer = new ArrayList<>();
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++)
                if (pac[i][j] && atl[i][j]) answer.add(Arrays.asList(i, j));
        return answer;
    }
}
