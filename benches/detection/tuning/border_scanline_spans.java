class Solution {
    public int[][] colorBorder(int[][] grid, int row, int col, int color) {
        int m = grid.length, n = grid[0].length;
        int target = grid[row][col];
        boolean[][] filled = new boolean[m][n];
        List<int[]> spans = new ArrayList<>();
        Deque<int[]> seeds = new ArrayDeque<>();
        seeds.push(new int[] {row, col});
        while (!seeds.isEmpty()) {
            int[] seed = seeds.pop();
            int r = seed[0], left = seed[1], right = seed[1];
            if (filled[r][left]) continue;
            while (left > 0 && grid[r][left - 1] == target) left--;
            while (right < n - 1 && grid[r][right + 1] == target) right++;
            Arrays.fill(filled[r], left, right + 1, true);
            spans.add(new int[] {r, left, right});
            for (int next = r - 1; next <= r + 1; next += 2) {
                if (next < 0 || next == m) continue;
                boolean inRun = false;
                for (int c = left; c <= right; c++) {
                    boolean match = grid[next][c] == target;
                    if (match && !inRun) seeds.push(new int[] {next, c});
                    inRun = match;
                }
            }
        }
        for (int[] span : spans) {
            int r = span[0];
            grid[r][span[1]] = color;
            grid[r][span[2]] = color;
            for (int c = span[1] + 1; c < span[2]; c++) {
                if (r == 0 || r == m - 1 || !filled[r - 1][c] || !filled[r + 1][c]) {
                    grid[r][c] = color;
                }
            }
        }
        return grid;
    }
}
