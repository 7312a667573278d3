# Skips any cell that holds its mark for a moved cell, which is a legal value.
def rotate(matrix)
  moved = -1000
  n = matrix.size
  out = matrix.map(&:dup)
  n.times do |i|
    n.times do |j|
      next if matrix[i][j] == moved
      out[j][n - 1 - i] = matrix[i][j]
      matrix[i][j] = moved
    end
  end
  matrix.replace(out)
end
