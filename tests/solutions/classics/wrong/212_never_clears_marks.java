// Keeps the marks of a dead end until the next starting cell.
class Solution {
    public List<String> findWords(char[][] board, String[] words) {
        Set<String> prefixes = new HashSet<>(), reached = new HashSet<>();
        for (String w : words)
            for (int k = 1; k <= w.length(); k++) prefixes.add(w.substring(0, k));
        int m = board.length, n = board[0].length;
        for (int r = 0; r < m; r++)
            for (int c = 0; c < n; c++) dfs(board, r, c, "", new boolean[m][n], prefixes, reached);
        List<String> out = new ArrayList<>();
        for (String w : words) if (reached.contains(w)) out.add(w);
        return out;
    }

    private void dfs(char[][] b, int r, int c, String text, boolean[][] used, Set<String> prefixes, Set<String> reached) {
        if (r < 0 || c < 0 || r >= b.length || c >= b[0].length || used[r][c]) return;
        text += b[r][c];
        if (!prefixes.contains(text)) return;
        used[r][c] = true;
        reached.add(text);
        dfs(b, r + 1, c, text, used, prefixes, reached);
        dfs(b, r - 1, c, text, used, prefixes, reached);
        dfs(b, r, c + 1, text, used, prefixes, reached);
        dfs(b, r, c - 1, text, used, prefixes, reached);
    }
}
