class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        m, n = len(board), len(board[0])

        def alive_around(i, j):
            cnt = 0
            for x in range(i - 1, i + 2):
                for y in range(j - 1, j + 2):
                    if (x, y) != (i, j) and 0 <= x < m and 0 <= y < n:
                        cnt += board[x][y]
            return cnt

        for i in range(m):
            for j in range(n):
                live = alive_around(i, j)
                if board[i][j] == 1 and (live < 2 or live > 3):
                    board[i][j] = 0
                elif board[i][j] == 0 and live == 3:
                    board[i][j] = 1
