class Solution {
  List<List<String>> updateBoard(List<List<String>> board, List<int> click) {
    return updateBoard(board, click);
  }
}
