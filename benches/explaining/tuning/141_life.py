class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        """
        Do not return anything, modify board in-place instead.
        """
        DYING, BORN = 2, 3
        m, n = len(board), len(board[0])
        for r in range(m):
            for c in range(n):
                live = 0
                for nr in (r - 1, r, r + 1):
                    for nc in (c - 1, c, c + 1):
                        if nr < 0 or nc < 0 or nr >= m or nc >= n:
                            continue
                        if board[nr][nc] == 1:
                            live += 1
                if board[r][c] == 1 and (live < 2 or live > 3):
                    board[r][c] = DYING
                elif board[r][c] == 0 and live == 3:
                    board[r][c] = BORN
        for r in range(m):
            for c in range(n):
                board[r][c] %= 2
