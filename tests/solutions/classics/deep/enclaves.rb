DIRS = [[1, 0], [-1, 0], [0, 1], [0, -1]]

# @param {Integer[][]} grid
# @return {Integer}
def num_enclaves(grid)
  m, n = grid.size, grid[0].size
  (0...m).each do |i|
    (0...n).each do |j|
      sink(grid, i, j) if grid[i][j] == 1 && (i == 0 || j == 0 || i == m - 1 || j == n - 1)
    end
  end
  grid.flatten.count(1)
end

def sink(grid, i, j)
  grid[i][j] = 0
  DIRS.each do |di, dj|
    x, y = i + di, j + dj
    next unless x.between?(0, grid.size - 1) && y.between?(0, grid[0].size - 1)
    sink(grid, x, y) if grid[x][y] == 1
  end
end
