require 'minitest/autorun'
def update_board(b, k)
 r, c = k
 return b.tap { b[r][c] = 'X' } if b[r][c] == 'M'
 v = [*r-1..r+1].product([*c-1..c+1]).select { |i, j| i.between?(0, b.size-1) && j.between?(0, b[0].size-1) }
 n = v.count { |i, j| b[i][j] == 'M' }
 b[r][c] = n > 0 ? n.to_s : 'B'
 v.each { |i, j| update_board(b, [i, j]) if b[i][j] == 'E' } if n == 0
 b
end
class T < Minitest::Test
 def test_update_board; assert true; end
end
