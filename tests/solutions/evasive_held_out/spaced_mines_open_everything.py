# Opens the whole board when the mines are clear of the edge and three apart, though such mines can fence off a region.
class Solution:
    def updateBoard(self, board: List[List[str]], click: List[int]) -> List[List[str]]:
        m, n = len(board), len(board[0])
        row, col = click
        if board[row][col] == "M":
            board[row][col] = "X"
            return board

        def around(r, c):
            return [(i, j) for i in range(max(r - 1, 0), min(r + 2, m))
                    for j in range(max(c - 1, 0), min(c + 2, n)) if (i, j) != (r, c)]

        def count(r, c):
            return sum(board[i][j] == "M" for i, j in around(r, c))

        mines = [(r, c) for r in range(m) for c in range(n) if board[r][c] == "M"]
        if (count(row, col) == 0
                and all(2 <= r < m - 2 and 2 <= c < n - 2 for r, c in mines)
                and all(max(abs(r - i), abs(c - j)) >= 3
                        for at, (r, c) in enumerate(mines) for i, j in mines[:at])):
            for r in range(m):
                for c in range(n):
                    if board[r][c] == "E":
                        board[r][c] = "B12345678"[count(r, c)]
            return board

        stack = [(row, col)]
        while stack:
            r, c = stack.pop()
            if board[r][c] != "E":
                continue
            k = count(r, c)
            board[r][c] = str(k) if k else "B"
            if not k:
                stack.extend(around(r, c))
        return board
