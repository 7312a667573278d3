class Solution {
    public int[][] colorBorder(int[][] grid, int row, int col, int color) {
        int rows = grid.length, cols = grid[0].length;
        int original = grid[row][col];
        int[] stackRow = new int[rows * cols];
        int[] stackCol = new int[rows * cols];
        int[] nextDir = new int[rows * cols];
        BitSet member = new BitSet(rows * cols);
        BitSet border = new BitSet(rows * cols);

        int top = 0;
        stackRow[0] = row;
        stackCol[0] = col;
        member.set(row * cols + col);
        while (top >= 0) {
            if (nextDir[top] == 4) {
                top--;
                continue;
            }
            int r = stackRow[top], c = stackCol[top];
            switch (nextDir[top]++) {
                case 0: r--; break;
                case 1: c++; break;
                case 2: r++; break;
                default: c--;
            }
            boolean inGrid = 0 <= r && r < rows && 0 <= c && c < cols;
            if (!inGrid || grid[r][c] != original) {
                border.set(stackRow[top] * cols + stackCol[top]);
            } else if (!member.get(r * cols + c)) {
                member.set(r * cols + c);
                top++;
                stackRow[top] = r;
                stackCol[top] = c;
                nextDir[top] = 0;
            }
        }
        for (int i = border.nextSetBit(0); i >= 0; i = border.nextSetBit(i + 1)) {
            grid[i / cols][i % cols] = color;
        }
        return grid;
    }
}
