from typing import List


class Solution:
    def updateBoard(self, board: List[List[str]], click: List[int]) -> List[List[str]]:
        height, width = len(board), len(board[0])
        cr, cc = click

        # Rule 1: a mine ends the game
        if board[cr][cc] == "M":
            board[cr][cc] = "X"
            return board

        # Precompute the number of mines around each square
        counts = [[0] * width for _ in range(height)]
        for r in range(height):
            for c in range(width):
                if board[r][c] == "M":
                    for nr in range(max(r - 1, 0), min(r + 2, height)):
                        for nc in range(max(c - 1, 0), min(c + 2, width)):
                            counts[nr][nc] += 1

        if counts[cr][cc]:
            board[cr][cc] = str(counts[cr][cc])
            return board

        for r in range(height):
            for c in range(width):
                if board[r][c] == "E":
                    board[r][c] = str(counts[r][c]) if counts[r][c] else "B"
        return board
