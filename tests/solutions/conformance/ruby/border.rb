# @param {Integer[][]} grid
# @param {Integer} row
# @param {Integer} col
# @param {Integer} color
# @return {Integer[][]}
def color_border(grid, row, col, color)
  puts "start #{row} #{col}"
  old = grid[row][col]
  seen = Set.new
  walk = lambda do |r, c|
    return 1 if seen.include?(r * 64 + c)
    return 0 if r < 0 || c < 0 || r >= grid.size || grid[r][c] != old
    seen << r * 64 + c
    grid[r][c] = color if walk[r - 1, c] + walk[r + 1, c] + walk[r, c - 1] + walk[r, c + 1] < 4
    1
  end
  walk[row, col]
  grid
end
