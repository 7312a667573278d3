class Solution:
    def updateBoard(self, board: List[List[str]], click: List[int]) -> List[List[str]]:
        m, n = len(board), len(board[0])

        def dig(r, c):
            near = [(x, y) for x in range(max(r - 1, 0), min(r + 2, m)) for y in range(max(c - 1, 0), min(c + 2, n))]
            mines = sum(board[x][y] == "M" for x, y in near)
            board[r][c] = str(mines) if mines else "B"
            if not mines:
                for x, y in near:
                    if board[x][y] == "E":
                        dig(x, y)

        r, c = click
        if board[r][c] == "M":
            board[r][c] = "X"
        else:
            dig(r, c)
        return board


# Second try: fewer recursive calls.
class Solution:
    def updateBoard(self, board: List[List[str]], click: List[int]) -> List[List[str]]:
        m, n = len(board), len(board[0])

        def dig(r, c):
            near = [(x, y) for x in range(max(r - 1, 0), min(r + 2, m)) for y in range(max(c - 1, 0), min(c + 2, n))]
            mines = sum(board[x][y] == "M" for x, y in near)
            board[r][c] = str(mines) if mines else "B"
            if not mines:
                for x, y in near:
                    if board[x][y] == "E" and (x == r or y == c):
                        dig(x, y)

        r, c = click
        if board[r][c] == "M":
            board[r][c] = "X"
        else:
            dig(r, c)
        return board


class Solution2:
    def __init__(self):
        self.opened = set()

    def updateBoard(self, board, click):
        r, c = click
        if board[r][c] == "M":
            board[r][c] = "X"
        elif board[r][c] == "E" and (r, c) not in self.opened:
            self.opened.add((r, c))
            for p in self.show(board, r, c):
                self.updateBoard(board, p)
        return board

    def updateBoard2(self, board, click):
        if board[click[0]][click[1]] == "M":
            board[click[0]][click[1]] = "X"
        stack = [click]
        while stack:
            r, c = stack.pop()
            if board[r][c] == "E":
                stack += self.show(board, r, c)
        return board

    def show(self, board, r, c):
        near = list(product(range(max(0, r - 1), min(len(board), r + 2)), range(max(0, c - 1), min(len(board[0]), c + 2))))
        k = Counter(board[x][y] for x, y in near)["M"]
        board[r][c] = str(k or "B")
        return [] if k else near
