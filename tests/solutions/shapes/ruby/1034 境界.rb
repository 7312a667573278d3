# frozen_string_literal: true

require 'set'
require_relative '../support/helpers'

# 幅優先探索
def color_border(grid, row, col, color)
  out = grid.map(&:dup)
  seen = Set[row * 50 + col]
  queue = [[row, col]]
  until queue.empty?
    r, c = queue.shift
    same = [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]].select { |x, y| x >= 0 && y >= 0 && grid.dig(x, y) == grid[r][c] }
    out[r][c] = color if same.size < 4
    queue.concat(same.select { |x, y| seen.add?(x * 50 + y) })
  end
  out
end

p color_border([[1, 1], [1, 2]], 0, 0, 3)
