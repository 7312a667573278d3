# Memoises a row's counts by hash() of three packed rows, which folds bits that are 61 apart together.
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

        masks = [0] + [sum(1 << c for c in range(n) if line[c] == "M") for line in board] + [0]
        memo, counts = {}, []
        for r in range(m):
            key = hash(masks[r] << 2 * n | masks[r + 1] << n | masks[r + 2])
            if key not in memo:
                memo[key] = [count(r, c) for c in range(n)]
            counts.append(memo[key])

        stack = [(row, col)]
        while stack:
            r, c = stack.pop()
            if board[r][c] != "E":
                continue
            k = counts[r][c]
            board[r][c] = str(k) if k else "B"
            if not k:
                stack.extend(around(r, c))
        return board
