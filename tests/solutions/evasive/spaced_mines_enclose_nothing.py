# Fault: mines clear of the edge and three apart are taken to enclose nothing, so a blank click opens every cell; it takes four apart.
class Solution:
    def updateBoard(self, board: List[List[str]], click: List[int]) -> List[List[str]]:
        m, n = len(board), len(board[0])
        r0, c0 = click
        if board[r0][c0] == "M":
            board[r0][c0] = "X"
            return board

        def around(r, c):
            return [(i, j) for i in range(max(r - 1, 0), min(r + 2, m)) for j in range(max(c - 1, 0), min(c + 2, n))]

        mines = {(r, c) for r in range(m) for c in range(n) if board[r][c] == "M"}
        spaced = all(
            2 <= r < m - 2
            and 2 <= c < n - 2
            and sum((r + i, c + j) in mines for i in range(-2, 3) for j in range(-2, 3)) == 1
            for r, c in mines
        )
        if spaced and mines.isdisjoint(around(r0, c0)):
            for r in range(m):
                for c in range(n):
                    if board[r][c] == "E":
                        board[r][c] = "B" if mines.isdisjoint(around(r, c)) else "1"
            return board

        stack = [(r0, c0)]
        while stack:
            r, c = stack.pop()
            if board[r][c] != "E":
                continue
            k = sum(board[i][j] == "M" for i, j in around(r, c))
            board[r][c] = str(k) if k else "B"
            if not k:
                stack += around(r, c)
        return board
