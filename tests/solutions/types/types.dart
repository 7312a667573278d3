// The functions that tests/cli/types.rs describes.

class Solution {
  int chooseInt0(List<List<int>> grid, int right, int wrong) =>
      grid.length > 2 ? wrong : right;

  List<int> chooseInt1(List<List<int>> grid, List<int> right, List<int> wrong) =>
      grid.length > 2 ? wrong : right;

  List<List<int>> chooseInt2(List<List<int>> grid, List<List<int>> right, List<List<int>> wrong) =>
      grid.length > 2 ? wrong : right;

  int chooseLong0(List<List<int>> grid, int right, int wrong) =>
      grid.length > 2 ? wrong : right;

  List<int> chooseLong1(List<List<int>> grid, List<int> right, List<int> wrong) =>
      grid.length > 2 ? wrong : right;

  List<List<int>> chooseLong2(List<List<int>> grid, List<List<int>> right, List<List<int>> wrong) =>
      grid.length > 2 ? wrong : right;

  bool chooseBool0(List<List<int>> grid, bool right, bool wrong) =>
      grid.length > 2 ? wrong : right;

  List<bool> chooseBool1(List<List<int>> grid, List<bool> right, List<bool> wrong) =>
      grid.length > 2 ? wrong : right;

  List<List<bool>> chooseBool2(List<List<int>> grid, List<List<bool>> right, List<List<bool>> wrong) =>
      grid.length > 2 ? wrong : right;

  String chooseChar0(List<List<int>> grid, String right, String wrong) =>
      grid.length > 2 ? wrong : right;

  List<String> chooseChar1(List<List<int>> grid, List<String> right, List<String> wrong) =>
      grid.length > 2 ? wrong : right;

  List<List<String>> chooseChar2(List<List<int>> grid, List<List<String>> right, List<List<String>> wrong) =>
      grid.length > 2 ? wrong : right;

  String chooseString0(List<List<int>> grid, String right, String wrong) =>
      grid.length > 2 ? wrong : right;

  List<String> chooseString1(List<List<int>> grid, List<String> right, List<String> wrong) =>
      grid.length > 2 ? wrong : right;

  List<List<String>> chooseString2(List<List<int>> grid, List<List<String>> right, List<List<String>> wrong) =>
      grid.length > 2 ? wrong : right;

  static Iterable<num> chooseInt1Lazy(grid, Iterable<num> right, Iterable<num> wrong) =>
      (grid.length > 2 ? wrong : right).map((number) => number);

  void replaceInt(List<List<int>> grid, List<List<int>> other) {
    if (grid.length <= 2) grid[0] = other[0];
  }

  void replaceChar(List<List<String>> grid, List<List<String>> other) {
    if (grid.length <= 2) grid[0] = other[0];
  }

  void replaceString(List<String> grid, List<String> other) {
    if (grid.length <= 2) grid[0] = other[0];
  }
}
