// Fault: the wall value is Short.MAX_VALUE, less than the health a long hard dungeon needs.
class Solution {
    private static final int WALL = Short.MAX_VALUE;

    public int calculateMinimumHP(int[][] dungeon) {
        int m = dungeon.length, n = dungeon[0].length;
        int[][] need = new int[m + 1][n + 1];
        for (int[] row : need) Arrays.fill(row, WALL);
        need[m][n - 1] = 1;
        for (int i = m - 1; i >= 0; i--)
            for (int j = n - 1; j >= 0; j--)
                need[i][j] = Math.max(1, Math.min(need[i + 1][j], need[i][j + 1]) - dungeon[i][j]);
        return need[0][0];
    }
}
