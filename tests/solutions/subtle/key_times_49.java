// Fault: the visited key multiplies by the largest index, not the largest width: (0,49) collides with (1,0).
// Shown by: 2x50 of one colour.
class Solution {
    private static final int MAX_INDEX = 49;

    public int[][] colorBorder(int[][] grid, int row, int col, int color) {
        int[][] out = Arrays.stream(grid).map(int[]::clone).toArray(int[][]::new);
        Set<Integer> seen = new HashSet<>();
        Deque<int[]> stack = new ArrayDeque<>();
        stack.push(new int[] {row, col});
        while (!stack.isEmpty()) {
            int r = stack.peek()[0], c = stack.pop()[1];
            if (!seen.add(r * MAX_INDEX + c)) continue;
            for (int[] p : new int[][] {{r + 1, c}, {r - 1, c}, {r, c + 1}, {r, c - 1}}) {
                boolean on = p[0] >= 0 && p[1] >= 0 && p[0] < grid.length && p[1] < grid[0].length;
                if (on && grid[p[0]][p[1]] == grid[r][c]) stack.push(p);
                else out[r][c] = color;
            }
        }
        return out;
    }
}
