public class Solution {
    // Naming every function keeps them all, so that they share one build.
    string names = "ChooseInt0 ChooseInt1 ChooseInt2 ChooseLong0 ChooseLong1 ChooseLong2 ChooseBool0 ChooseBool1 "
        + "ChooseBool2 ChooseChar0 ChooseChar1 ChooseChar2 ChooseString0 ChooseString1 ChooseString2 "
        + "ChooseInt2Lists ChooseInt2ListOfArrays ChooseBool1List ChooseString1List ReplaceInt ReplaceChar "
        + "ReplaceString ChooseInt1Wider ChooseChar1Lazy ReplaceCharRectangular ReplaceIntByReference ";

    public int ChooseInt0(int[][] grid, int right, int wrong) { return grid.Length > 2 ? wrong : right; }
    public int[] ChooseInt1(int[][] grid, int[] right, int[] wrong) { return grid.Length > 2 ? wrong : right; }
    public int[][] ChooseInt2(int[][] grid, int[][] right, int[][] wrong) { return grid.Length > 2 ? wrong : right; }
    public long ChooseLong0(int[][] grid, long right, long wrong) { return grid.Length > 2 ? wrong : right; }
    public long[] ChooseLong1(int[][] grid, long[] right, long[] wrong) { return grid.Length > 2 ? wrong : right; }
    public long[][] ChooseLong2(int[][] grid, long[][] right, long[][] wrong) { return grid.Length > 2 ? wrong : right; }
    public bool ChooseBool0(int[][] grid, bool right, bool wrong) { return grid.Length > 2 ? wrong : right; }
    public bool[] ChooseBool1(int[][] grid, bool[] right, bool[] wrong) { return grid.Length > 2 ? wrong : right; }
    public bool[][] ChooseBool2(int[][] grid, bool[][] right, bool[][] wrong) { return grid.Length > 2 ? wrong : right; }
    public char ChooseChar0(int[][] grid, char right, char wrong) { return grid.Length > 2 ? wrong : right; }
    public char[] ChooseChar1(int[][] grid, char[] right, char[] wrong) { return grid.Length > 2 ? wrong : right; }
    public char[][] ChooseChar2(int[][] grid, char[][] right, char[][] wrong) { return grid.Length > 2 ? wrong : right; }
    public string ChooseString0(int[][] grid, string right, string wrong) { return grid.Length > 2 ? wrong : right; }
    public string[] ChooseString1(int[][] grid, string[] right, string[] wrong) { return grid.Length > 2 ? wrong : right; }
    public string[][] ChooseString2(int[][] grid, string[][] right, string[][] wrong) { return grid.Length > 2 ? wrong : right; }
    public IList<IList<int>> ChooseInt2Lists(int[][] grid, IList<IList<int>> right, IList<IList<int>> wrong) { return grid.Length > 2 ? wrong : right; }
    public List<int[]> ChooseInt2ListOfArrays(int[][] grid, List<int[]> right, List<int[]> wrong) { return grid.Length > 2 ? wrong : right; }
    public IList<bool> ChooseBool1List(int[][] grid, IList<bool> right, IList<bool> wrong) { return grid.Length > 2 ? wrong : right; }
    public IList<string> ChooseString1List(int[][] grid, IList<string> right, IList<string> wrong) { return grid.Length > 2 ? wrong : right; }

    public void ReplaceInt(int[][] grid, int[][] other) { if (grid.Length <= 2) grid[0] = other[0]; }
    public void ReplaceChar(char[][] grid, char[][] other) { if (grid.Length <= 2) grid[0] = other[0]; }
    public void ReplaceString(string[] grid, string[] other) { if (grid.Length <= 2) grid[0] = other[0]; }

    static long[] ChooseInt1Wider(IList<IList<long>> grid, long[] right, long[] wrong) => grid.Count > 2 ? wrong : right;
    IEnumerable<char> ChooseChar1Lazy(int[,] grid, char[] right, char[] wrong) => (grid.GetLength(0) > 2 ? wrong : right).Select(letter => letter);
    void ReplaceCharRectangular(char[,] grid, char[,] other) { if (grid.GetLength(0) <= 2) Array.Copy(other, grid, 2); }
    void ReplaceIntByReference(ref int[][] grid, int[][] other) { if (grid.Length <= 2) grid = grid.Skip(1).Prepend(other[0]).ToArray(); }
}
