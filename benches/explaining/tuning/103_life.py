class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        """
        Do not return anything, modify board in-place instead.
        """
        DYING, BORN = 2, 3
        m, n = len(board), len(board[0])

        for i in range(m):
            for j in range(n):
                alive = 0
                for di in (-1, 0, 1):
                    for dj in (-1, 0, 1):
                        if di == 0 and dj == 0:
                            continue
                        if 0 <= i + di < m and 0 <= j + dj < n:
                            if board[i + di][j + dj] == 1:
                                alive += 1
                if board[i][j] == 1:
                    if alive < 2 or alive > 3:
                        board[i][j] = DYING
                elif alive >= 3:
                    board[i][j] = BORN

        for i in range(m):
            for j in range(n):
                board[i][j] %= 2
