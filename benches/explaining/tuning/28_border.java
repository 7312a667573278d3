import java.util.*;

class Solution {
    private static final int[][] MOVES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public int[][] colorBorder(int[][] grid, int row, int col, int color) {
        int source = grid[row][col];
        Set<List<Integer>> members = new HashSet<>();
        Queue<List<Integer>> pending = new LinkedList<>();
        pending.add(List.of(row, col));
        while (!pending.isEmpty()) {
            List<Integer> at = pending.remove();
            for (int[] move : MOVES) {
                int r = at.get(0) + move[0], c = at.get(1) + move[1];
                if (r < 0 || r >= grid.length || c < 0 || c >= grid[0].length) continue;
                if (grid[r][c] == source && members.add(List.of(r, c))) {
                    pending.add(List.of(r, c));
                }
            }
        }
        for (List<Integer> at : members) {
            for (int[] move : MOVES) {
                if (!members.contains(List.of(at.get(0) + move[0], at.get(1) + move[1]))) {
                    grid[at.get(0)][at.get(1)] = color;
                }
            }
        }
        return grid;
    }
}
