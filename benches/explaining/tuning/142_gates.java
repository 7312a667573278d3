class Solution {
    static final int EMPTY = Integer.MAX_VALUE;

    public void wallsAndGates(int[][] rooms) {
        for (int i = 0; i < rooms.length; i++)
            for (int j = 0; j < rooms[0].length; j++)
                if (rooms[i][j] == 0)
                    spread(rooms, i, j);
    }

    private void spread(int[][] rooms, int gi, int gj) {
        int[][] steps = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        Queue<int[]> q = new ArrayDeque<>();
        q.add(new int[]{gi, gj});
        while (!q.isEmpty()) {
            int[] p = q.poll();
            for (int[] s : steps) {
                int i = p[0] + s[0], j = p[1] + s[1];
                if (i < 0 || j < 0 || i >= rooms.length || j >= rooms[0].length) continue;
                if (rooms[i][j] != EMPTY) continue;
                rooms[i][j] = rooms[p[0]][p[1]] + 1;
                q.add(new int[]{i, j});
            }
        }
    }
}
