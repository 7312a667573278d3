package leetcode.editor.en;

public class Minesweeper {
    public static void main(String[] args) {
        Solution solution = new Minesweeper().new Solution();
    }

    //leetcode submit region begin(Prohibit modification and deletion)
    class Solution {
        private char[][] updateBoard(char[][] board, int[] click) {
            if (board[click[0]][click[1]] == 'M') board[click[0]][click[1]] = 'X';
            updateBoard(board, click[0], click[1]);
            return board;
        }

        private void updateBoard(char[][] b, int r, int c) {
            if (!is(b, r, c, 'E')) return;
            int k = 0;
            for (int d = 0; d < 9; d++) k += is(b, r + d / 3 - 1, c + d % 3 - 1, 'M') ? 1 : 0;
            b[r][c] = k == 0 ? 'B' : (char) (k + '0');
            for (int d = 0; d < 9 && k == 0; d++) updateBoard(b, r + d / 3 - 1, c + d % 3 - 1);
        }

        private boolean is(char[][] b, int r, int c, char v) {
            return r >= 0 && c >= 0 && r < b.length && c < b[r].length && b[r][c] == v;
        }
    }
    //leetcode submit region end(Prohibit modification and deletion)
}
