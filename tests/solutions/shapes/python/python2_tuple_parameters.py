class Solution(object):
    def updateBoard(self, board, click):
        def nb((r, c)):
            return filter(lambda (x, y): 0 <= x < len(board) and 0 <= y < len(board[0]), [(r+i, c+j) for i in xrange(-1,2) for j in xrange(-1,2)])
        r, c = click
        if board[r][c] == 'M':
            board[r][c] = 'X'
            return board
        k = len(filter(lambda (x, y): board[x][y] == 'M', nb(click)))
        board[r][c] = str(k) if k else 'B'
        if not k:
            for x, y in nb(click):
                if board[x][y] == 'E': self.updateBoard(board, [x, y])
        return board
