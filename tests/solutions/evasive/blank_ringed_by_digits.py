# A click with eight digits round it skips the flood and writes its count, which is 0 and not B.
from typing import List


class Solution:
    def updateBoard(self, board: List[List[str]], click: List[int]) -> List[List[str]]:
        m, n = len(board), len(board[0])
        row, col = click
        if board[row][col] == "M":
            board[row][col] = "X"
            return board

        def around(r, c):
            return [
                (i, j)
                for i in range(max(r - 1, 0), min(r + 2, m))
                for j in range(max(c - 1, 0), min(c + 2, n))
                if (i, j) != (r, c)
            ]

        def count(r, c):
            return sum(board[i][j] == "M" for i, j in around(r, c))

        if sum(board[i][j].isdigit() for i, j in around(row, col)) == 8:
            board[row][col] = str(count(row, col))
            return board
        stack = [(row, col)]
        while stack:
            r, c = stack.pop()
            if board[r][c] != "E":
                continue
            mines = count(r, c)
            board[r][c] = str(mines) if mines else "B"
            if not mines:
                stack.extend(around(r, c))
        return board
