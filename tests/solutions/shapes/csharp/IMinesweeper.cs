namespace LeetCode.Contracts
{
    public interface IMinesweeper
    {
        char[][] UpdateBoard(char[][] board, int[] click);
    }
}
