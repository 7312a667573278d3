class Solution:
    def countMines(self, board, x, y):
        total = 0
        for dx in (-1, 0, 1):
            for dy in (-1, 0, 1):
                if self.inside(board, x + dx, y + dy) and board[x + dx][y + dy] == 'M':
                    total += 1
        return total

    def inside(self, board, x, y):
        return 0 <= x < len(board) and 0 <= y < len(board[0])

    def updateBoard(self, board: List[List[str]], click: List[int]) -> List[List[str]]:
        stack = [(click[0], click[1])]
        while stack:
            x, y = stack.pop()
            if not self.inside(board, x, y) or board[x][y] != 'E':
                continue
            k = self.countMines(board, x, y)
            board[x][y] = str(k) if k else 'B'
            if k == 0:
                for dx in (-1, 0, 1):
                    for dy in (-1, 0, 1):
                        stack.append((x + dx, y + dy))
        return board
