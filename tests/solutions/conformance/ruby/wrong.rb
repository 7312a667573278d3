# @param {Character[][]} board
# @param {Integer[]} click
# @return {Character[][]}
def update_board(board, click)
  r, c = click
  board[r][c] == 'M' ? board[r][c] = 'X' : dig_at(board, r, c)
  return board
end

def dig_at(b, r, c)
  near = [r - 1, r, r + 1].product([c - 1, c, c + 1]).select { |x, y| x >= 0 && y >= 0 && x < b.size && y < b[0].size }
  mines = near.count { |x, y| b[x][y] == 'M' }
  b[r][c] = mines > 0 ? mines.to_s : 'B'
  near.each { |x, y| dig_at(b, x, y) if b[x][y] == 'E' && (x == r || y == c) } if mines == 0
end
