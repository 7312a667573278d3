package leetcode.api;

public interface BoardUpdater {
    char[][] updateBoard(char[][] board, int[] click);
}
