class Solution:
    def updateBoard(self, board, click):
        r, c = click
        if board[r][c] == "M":
            board[r][c] = "X"
            return board
        near = [(x, y) for x in (r - 1, r, r + 1) for y in (c - 1, c, c + 1)
                if (x, y) != (r, c) and 0 <= x < len(board) and 0 <= y < len(board[0])]
        mines = sum(board[x][y] == "M" for x, y in near)
        board[r][c] = str(mines or "B")
        if not mines:
            for p in near:
                self.updateBoard(board, p)
        return board
