class Solution:
    def updateBoard(self, board: list[list[str]], click: list[int]) -> list[list[str]]:
        m, n = len(board), len(board[0])
        visited = set()

        def adjacent(i, j):
            for di in (-1, 0, 1):
                for dj in (-1, 0, 1):
                    if (di or dj) and 0 <= i + di < m and 0 <= j + dj < n:
                        yield i + di, j + dj

        def uncover(i, j):
            visited.add((i, j))
            k = len([1 for a, b in adjacent(i, j) if board[a][b] == "M"])
            if k > 0:
                board[i][j] = str(k)
                return
            for a, b in adjacent(i, j):
                if (a, b) not in visited and board[a][b] == "E":
                    uncover(a, b)

        if board[click[0]][click[1]] == "M":
            board[click[0]][click[1]] = "X"
            return board
        uncover(*click)
        return board
