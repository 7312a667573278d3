import 'package:grids/steps.dart';

List<List<int>> colorBorder(List<List<int>> grid, int row, int col, int color) {
  final part = {(row, col)}, waiting = Queue.of([(row, col)]), border = <(int, int)>[];
  while (waiting.isNotEmpty) {
    final at = waiting.removeFirst();
    final alike = sides(grid, at).where((side) => grid[side.$1][side.$2] == grid[row][col]).toList();
    if (alike.length < 4) border.add(at);
    waiting.addAll(alike.where(part.add));
  }
  border.forEach((at) => grid[at.$1][at.$2] = color);
  return grid;
}
