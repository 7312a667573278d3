from collections import deque
from itertools import product


class Solution:
    def updateBoard(self, board, click):
        h, w = len(board), len(board[0])
        if board[click[0]][click[1]] == 'M':
            board[click[0]][click[1]] = 'X'
            return board

        todo = deque([tuple(click)])
        while todo:
            y, x = todo.popleft()
            near = [(a, b) for a, b in product(range(y - 1, y + 2), range(x - 1, x + 2))
                    if 0 <= a < h and 0 <= b < w and (a, b) != (y, x)]
            bombs = sum(board[a][b] == 'M' for a, b in near)
            if bombs > 0:
                board[y][x] = str(bombs)
            else:
                board[y][x] = 'B'
                for a, b in near:
                    if board[a][b] == 'E':
                        todo.append((a, b))
        return board
