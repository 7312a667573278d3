class Solution {
    // Naming every function keeps them all, so that they share one build.
    String names = "chooseInt0 chooseInt1 chooseInt2 chooseLong0 chooseLong1 chooseLong2 chooseBool0 chooseBool1 "
        + "chooseBool2 chooseChar0 chooseChar1 chooseChar2 chooseString0 chooseString1 chooseString2 "
        + "chooseInt2Lists chooseInt2ListOfArrays chooseLong1Linked chooseBool1Boxed chooseChar2ArrayOfLists "
        + "chooseString1List replaceInt replaceChar replaceString chooseInt1Wider replaceIntLists ";

    public int chooseInt0(int[][] grid, int right, int wrong) { return grid.length > 2 ? wrong : right; }
    public int[] chooseInt1(int[][] grid, int[] right, int[] wrong) { return grid.length > 2 ? wrong : right; }
    public int[][] chooseInt2(int[][] grid, int[][] right, int[][] wrong) { return grid.length > 2 ? wrong : right; }
    public long chooseLong0(int[][] grid, long right, long wrong) { return grid.length > 2 ? wrong : right; }
    public long[] chooseLong1(int[][] grid, long[] right, long[] wrong) { return grid.length > 2 ? wrong : right; }
    public long[][] chooseLong2(int[][] grid, long[][] right, long[][] wrong) { return grid.length > 2 ? wrong : right; }
    public boolean chooseBool0(int[][] grid, boolean right, boolean wrong) { return grid.length > 2 ? wrong : right; }
    public boolean[] chooseBool1(int[][] grid, boolean[] right, boolean[] wrong) { return grid.length > 2 ? wrong : right; }
    public boolean[][] chooseBool2(int[][] grid, boolean[][] right, boolean[][] wrong) { return grid.length > 2 ? wrong : right; }
    public char chooseChar0(int[][] grid, char right, char wrong) { return grid.length > 2 ? wrong : right; }
    public char[] chooseChar1(int[][] grid, char[] right, char[] wrong) { return grid.length > 2 ? wrong : right; }
    public char[][] chooseChar2(int[][] grid, char[][] right, char[][] wrong) { return grid.length > 2 ? wrong : right; }
    public String chooseString0(int[][] grid, String right, String wrong) { return grid.length > 2 ? wrong : right; }
    public String[] chooseString1(int[][] grid, String[] right, String[] wrong) { return grid.length > 2 ? wrong : right; }
    public String[][] chooseString2(int[][] grid, String[][] right, String[][] wrong) { return grid.length > 2 ? wrong : right; }
    public List<List<Integer>> chooseInt2Lists(int[][] grid, List<List<Integer>> right, List<List<Integer>> wrong) { return grid.length > 2 ? wrong : right; }
    public List<int[]> chooseInt2ListOfArrays(int[][] grid, List<int[]> right, List<int[]> wrong) { return grid.length > 2 ? wrong : right; }
    public LinkedList<Long> chooseLong1Linked(int[][] grid, LinkedList<Long> right, LinkedList<Long> wrong) { return grid.length > 2 ? wrong : right; }
    public Boolean[] chooseBool1Boxed(int[][] grid, Boolean[] right, Boolean[] wrong) { return grid.length > 2 ? wrong : right; }
    public List<Character>[] chooseChar2ArrayOfLists(int[][] grid, List<Character>[] right, List<Character>[] wrong) { return grid.length > 2 ? wrong : right; }
    public List<String> chooseString1List(int[][] grid, List<String> right, List<String> wrong) { return grid.length > 2 ? wrong : right; }

    public void replaceInt(int[][] grid, int[][] other) { if (grid.length <= 2) grid[0] = other[0]; }
    public void replaceChar(char[][] grid, char[][] other) { if (grid.length <= 2) grid[0] = other[0]; }
    public void replaceString(String[] grid, String[] other) { if (grid.length <= 2) grid[0] = other[0]; }

    static long[] chooseInt1Wider(List<List<Long>> grid, long[] right, long[] wrong) { return grid.size() > 2 ? wrong : right; }
    void replaceIntLists(List<List<Integer>> grid, int[][] other) { if (grid.size() <= 2) grid.set(0, Arrays.asList(other[0][0], other[0][1])); }
}
