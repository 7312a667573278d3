from header import *


class Démineur(object):
    def updateBoard(self, board, click):
        i, j = click
        if board[i][j] == 'M':
            board[i][j] = 'X'
        elif board[i][j] == 'E':
            autour = [(x, y) for x in xrange(i - 1, i + 2) for y in xrange(j - 1, j + 2)
                      if 0 <= x < len(board) and 0 <= y < len(board[0])]
            n = len([1 for x, y in autour if board[x][y] == 'M'])
            board[i][j] = str(n) if n else 'B'
            if n == 0:
                for case in autour:
                    self.updateBoard(board, case)
        return board


if __name__ == '__main__':
    print(Démineur().updateBoard([list(input())], [0, 0]))
