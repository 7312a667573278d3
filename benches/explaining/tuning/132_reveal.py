from typing import List


class Solution:
    def updateBoard(self, board: List[List[str]], click: List[int]) -> List[List[str]]:
        rows, cols = len(board), len(board[0])
        sides = [(0, 1), (1, 0), (0, -1), (-1, 0)]
        corners = [(1, 1), (1, -1), (-1, 1), (-1, -1)]

        def mines_around(r, c):
            total = 0
            for dr, dc in sides + corners:
                try:
                    if board[r + dr][c + dc] == "M":
                        total += 1
                except IndexError:
                    pass
            return total

        def open_cell(r, c):
            if not (0 <= r < rows and 0 <= c < cols) or board[r][c] != "E":
                return
            k = mines_around(r, c)
            if k:
                board[r][c] = str(k)
                return
            board[r][c] = "B"
            for dr, dc in sides:
                open_cell(r + dr, c + dc)

        x, y = click
        if board[x][y] == "M":
            board[x][y] = "X"
        else:
            open_cell(x, y)
        return board
