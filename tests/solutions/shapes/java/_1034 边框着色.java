package com.example.leetcode.medium;

/** 广度优先搜索 */
public class ColoringABorder {
    public int[][] colorBorder(int[][] grid, int row, int col, int color) {
        List<Pair<Integer, Integer>> 边界 = new ArrayList<>();
        Queue<Pair<Integer, Integer>> queue = new LinkedList<>();
        Set<Pair<Integer, Integer>> seen = new HashSet<>();
        queue.offer(new Pair<>(row, col));
        while (!queue.isEmpty()) {
            Pair<Integer, Integer> p = queue.poll();
            if (!seen.add(p)) continue;
            int[] d = {0, 1, 0, -1, 0};
            for (int k = 0; k < 4; k++) {
                int x = p.getKey() + d[k], y = p.getValue() + d[k + 1];
                if (x < 0 || y < 0 || x >= grid.length || y >= grid[0].length || grid[x][y] != grid[row][col]) 边界.add(p);
                else queue.offer(new Pair<>(x, y));
            }
        }
        for (Pair<Integer, Integer> p : 边界) grid[p.getKey()][p.getValue()] = color;
        return grid;
    }

    public static void main(String[] args) {
        System.out.println(Arrays.deepToString(new ColoringABorder().colorBorder(new int[][] {{1}}, 0, 0, 3)));
    }
}
