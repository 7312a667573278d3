public enum Mine {
;
static void dfs(char[][] b, int m, int n, int r, int c) {
    if (b[r][c] == 'M') { b[r][c] = 'X'; return; }
    int k = 0;
    for (int i = r-1; i <= r+1; i++) for (int j = c-1; j <= c+1; j++) if (i >= 0 && j >= 0 && i < m && j < n && b[i][j] == 'M') k++;
    b[r][c] = k > 0 ? (char)('0' + k) : 'B';
    if (k == 0) for (int i = r-1; i <= r+1; i++) for (int j = c-1; j <= c+1; j++) if (i >= 0 && j >= 0 && i < m && j < n && b[i][j] == 'E') dfs(b, m, n, i, j);
}
public static char[][] updateBoard(char[][] b, int[] k) { dfs(b, b.length, b[0].length, k[0], k[1]); return b; }
}
