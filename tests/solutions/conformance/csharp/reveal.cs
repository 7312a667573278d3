public class Solution {
    public char[][] UpdateBoard(char[][] board, int[] click) {
        if (board[click[0]][click[1]] == 'M') board[click[0]][click[1]] = 'X';
        else Dig(board, click[0], click[1]);
        return board;
    }

    private void Dig(char[][] b, int r, int c) {
        int mines = 0;
        for (int x = Math.Max(r - 1, 0); x < Math.Min(r + 2, b.Length); x++)
            for (int y = Math.Max(c - 1, 0); y < Math.Min(c + 2, b[0].Length); y++)
                if (b[x][y] == 'M') mines++;
        b[r][c] = mines > 0 ? (char)('0' + mines) : 'B';
        if (mines > 0) return;
        for (int x = Math.Max(r - 1, 0); x < Math.Min(r + 2, b.Length); x++)
            for (int y = Math.Max(c - 1, 0); y < Math.Min(c + 2, b[0].Length); y++)
                if (b[x][y] == 'E') Dig(b, x, y);
    }
}
