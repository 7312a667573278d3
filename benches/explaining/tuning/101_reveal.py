from typing import List


class Solution:
    def updateBoard(self, board: List[List[str]], click: List[int]) -> List[List[str]]:
        rows, cols = len(board), len(board[0])
        around = [(-1, -1), (-1, 0), (-1, 1), (0, -1),
                  (0, 1), (1, 1), (1, 0), (1, 1)]

        def neighbours(r, c):
            for dr, dc in around:
                if 0 <= r + dr < rows and 0 <= c + dc < cols:
                    yield r + dr, c + dc

        def uncover(r, c):
            if board[r][c] != 'E':
                return
            mines = sum(board[a][b] == 'M' for a, b in neighbours(r, c))
            if mines:
                board[r][c] = mines
                return
            board[r][c] = 'B'
            for a, b in neighbours(r, c):
                uncover(a, b)

        r, c = click
        if board[r][c] == 'M':
            board[r][c] = 'X'
        else:
            uncover(r, c)
        return board
