module LeetCode
  class Minesweeper
    STEPS = [-1, 0, 1].repeated_permutation(2).to_a.freeze

    def update_board(board, click)
      board[click[0]][click[1]] = 'X' if board.dig(*click) == 'M'
      stack = [click]
      while (cell = stack.pop)
        r, c = cell
        next unless board[r][c] == 'E'

        ring = STEPS.map { |a, b| [r + a, c + b] }.select { |x, y| x >= 0 && y >= 0 && board.dig(x, y) }
        mines = ring.count { |x, y| board[x][y] == 'M' }
        board[r][c] = mines.zero? ? 'B' : mines.to_s
        stack.concat(ring) if mines.zero?
      end
      board
    end
  end
end

p LeetCode::Minesweeper.new.update_board([gets.chomp.chars], [0, 0]) if __FILE__ == $PROGRAM_NAME
