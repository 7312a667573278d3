// Fault: union-find roots are Integers compared with ==, which fails for cell numbers above 127.
// Shown by: 12x12 of colour 1 but for a last row of colour 2, @11,0.
class Solution {
    int[] parent;

    Integer find(int p) {
        while (parent[p] != p) p = parent[p] = parent[parent[p]];
        return p;
    }

    public int[][] colorBorder(int[][] g, int row, int col, int color) {
        int m = g.length, n = g[0].length;
        parent = new int[m * n];
        int[] links = new int[m * n];
        for (int p = 0; p < m * n; p++) {
            parent[p] = p;
            for (int q : new int[] {p - n, p % n > 0 ? p - 1 : -1}) {
                if (q < 0 || g[q / n][q % n] != g[p / n][p % n]) continue;
                links[p]++;
                links[q]++;
                int a = find(p), b = find(q);
                parent[Math.max(a, b)] = Math.min(a, b);
            }
        }
        for (int p = 0; p < m * n; p++)
            if (links[p] < 4 && find(p) == find(row * n + col)) g[p / n][p % n] = color;
        return g;
    }
}
