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
