List<(int, int)> sides(List<List<int>> grid, (int, int) at) => [
  for (final (r, c) in [(at.$1 - 1, at.$2), (at.$1 + 1, at.$2), (at.$1, at.$2 - 1), (at.$1, at.$2 + 1)])
    if (r >= 0 && c >= 0 && r < grid.length && c < grid[0].length) (r, c)
];
