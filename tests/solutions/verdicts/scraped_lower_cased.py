class solution:
    def updateboard(self, board: list[list[str]], click: list[int]) -> list[list[str]]:
        m, n = len(board), len(board[0])

        def dig(r, c):
            near = [(x, y) for x in range(max(r - 1, 0), min(r + 2, m)) for y in range(max(c - 1, 0), min(c + 2, n))]
            mines = sum(board[x][y] == "m" for x, y in near)
            board[r][c] = str(mines) if mines else "b"
            if not mines:
                for x, y in near:
                    if board[x][y] == "e":
                        dig(x, y)

        r, c = click
        if board[r][c] == "m":
            board[r][c] = "x"
        else:
            dig(r, c)
        return board
