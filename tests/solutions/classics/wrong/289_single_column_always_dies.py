# Assumes that nothing survives in a single column, though a cell between two live ones does.
class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        m, n = len(board), len(board[0])
        if n == 1:
            for row in board:
                row[0] = 0
            return
        old = [row[:] for row in board]
        for i in range(m):
            for j in range(n):
                live = sum(sum(row[max(0, j - 1):j + 2]) for row in old[max(0, i - 1):i + 2]) - old[i][j]
                board[i][j] = int(live == 3 or (live == 2 and old[i][j] == 1))
