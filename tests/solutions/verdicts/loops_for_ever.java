class Solution {
    public char[][] updateBoard(char[][] board, int[] click) {
        int r = click[0];
        while (r < board.length) board[r][click[1]] = 'B';
        return board;
    }
}
