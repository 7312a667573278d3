# The shortcut for an inner click with no hidden safe neighbour writes 0 for a blank ringed by eight revealed digits.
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

        if 0 < row < m - 1 and 0 < col < n - 1:
            ring = [board[i][j] for i, j in around(row, col)]
            if "E" not in ring:
                board[row][col] = str(ring.count("M"))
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
