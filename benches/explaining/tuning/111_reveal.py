class Solution:
    def count(self, board, r, c, symbol):
        total = 0
        for i in range(max(r - 1, 0), min(r + 2, len(board))):
            for j in range(max(c - 1, 0), min(c + 2, len(board[0]))):
                if board[i][j] == symbol:
                    total += 1
        return total

    def open_cell(self, board, r, c):
        k = self.count(board, r, c, "M")
        board[r][c] = str(k) if k else "*"

    def updateBoard(self, board: List[List[str]], click: List[int]) -> List[List[str]]:
        r, c = click
        if board[r][c] == "M":
            board[r][c] = "X"
            return board
        self.open_cell(board, r, c)

        cells = [(i, j) for i in range(len(board)) for j in range(len(board[0]))]
        for i, j in cells + cells[::-1]:
            if board[i][j] == "E" and self.count(board, i, j, "*"):
                self.open_cell(board, i, j)

        for i, j in cells:
            if board[i][j] == "*":
                board[i][j] = "B"
        return board
