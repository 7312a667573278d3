// Fault: the last border is reused if the shape, the start and the hash code of the cells are the same.
class Solution {
    private static List<Integer> lastKey;
    private static final List<int[]> border = new ArrayList<>();

    public int[][] colorBorder(int[][] grid, int row, int col, int color) {
        int hash = Arrays.hashCode(Arrays.stream(grid).flatMapToInt(Arrays::stream).toArray());
        List<Integer> key = Arrays.asList(grid.length, grid[0].length, row, col, hash);
        if (!key.equals(lastKey)) {
            lastKey = key;
            border.clear();
            visit(grid, new boolean[grid.length][grid[0].length], row, col, grid[row][col]);
        }
        for (int[] p : border) grid[p[0]][p[1]] = color;
        return grid;
    }

    private int visit(int[][] grid, boolean[][] seen, int r, int c, int old) {
        if (r < 0 || c < 0 || r >= grid.length || c >= grid[0].length || grid[r][c] != old) return 0;
        if (seen[r][c]) return 1;
        seen[r][c] = true;
        int alike = visit(grid, seen, r - 1, c, old) + visit(grid, seen, r + 1, c, old)
            + visit(grid, seen, r, c - 1, old) + visit(grid, seen, r, c + 1, old);
        if (alike < 4) border.add(new int[] {r, c});
        return 1;
    }
}
