import java.util.*;

public class _1035 {
    public static class Solution1 {
        public int[][] colorBorder(int[][] grid, int r0, int c0, int color) {
            grid[r0][c0] = color;
            return grid;
        }
    }

    public static class Solution2 {
        public static int[][] colorBorder(int[][] grid, int r0, int c0, int color) {
            int[][] copy = new int[grid.length][];
            Arrays.setAll(copy, i -> grid[i].clone());
            paint(grid, copy, new BitSet(), r0, c0, color);
            return copy;
        }

        static void paint(int[][] g, int[][] copy, BitSet seen, int r, int c, int color) {
            seen.set(r * 50 + c);
            for (int[] p : new int[][] {{r, c + 1}, {r, c - 1}, {r + 1, c}, {r - 1, c}}) {
                if (p[0] < 0 || p[1] < 0 || p[0] == g.length || p[1] == g[0].length || g[p[0]][p[1]] != g[r][c]) copy[r][c] = color;
                else if (!seen.get(p[0] * 50 + p[1])) paint(g, copy, seen, p[0], p[1], color);
            }
        }
    }
}
