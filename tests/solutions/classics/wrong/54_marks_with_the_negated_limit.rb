# Fault: visited cells are set to -LIMIT, a legal value, so the walk turns early at such a cell.
LIMIT = 100

# @param {Integer[][]} matrix
# @return {Integer[]}
def spiral_order(matrix)
  m, n = matrix.size, matrix[0].size
  r, c, dr, dc = 0, 0, 0, 1
  open = ->(x, y) { x.between?(0, m - 1) && y.between?(0, n - 1) && matrix[x][y] != -LIMIT }
  out = []
  loop do
    out << matrix[r][c]
    matrix[r][c] = -LIMIT
    dr, dc = dc, -dr unless open.(r + dr, c + dc)
    return out unless open.(r + dr, c + dc)
    r += dr
    c += dc
  end
end
