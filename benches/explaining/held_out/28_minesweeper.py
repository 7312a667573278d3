class Solution(object):
    def updateBoard(self, board, click):
        """
        :type board: List[List[str]]
        :type click: List[int]
        :rtype: List[List[str]]
        """
        x, y = click[0], click[1]
        if board[x][y] == "M":
            board[x][y] = "X"
        else:
            self.explore(board, x, y)
        return board

    def explore(self, board, x, y):
        board[x][y] = "B"
        around = []
        for a in (x - 1, x, x + 1):
            for b in (y - 1, y, y + 1):
                if 0 <= a < len(board) and 0 <= b < len(board[0]):
                    around.append((a, b))
        bombs = 0
        for a, b in around:
            if board[a][b] == "M":
                bombs += 1
            elif board[a][b] == "E":
                self.explore(board, a, b)
        if bombs > 0:
            board[x][y] = str(bombs)
