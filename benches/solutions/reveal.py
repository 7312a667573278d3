"""A textbook solution, and a bare loop over every case of a shape."""

import sys
import time

AROUND = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


class Solution:
    def updateBoard(self, board: list[list[str]], click: list[int]) -> list[list[str]]:
        rows, cols = len(board), len(board[0])

        def reveal(row: int, col: int) -> None:
            near = [(row + i, col + j) for i, j in AROUND if 0 <= row + i < rows and 0 <= col + j < cols]
            mines = sum(board[i][j] == "M" for i, j in near)
            board[row][col] = str(mines) if mines else "B"
            if not mines:
                for i, j in near:
                    if board[i][j] == "E":
                        reveal(i, j)

        row, col = click
        if board[row][col] == "M":
            board[row][col] = "X"
        else:
            reveal(row, col)
        return board


def bare_loop(rows: int, cols: int) -> float:
    start = time.perf_counter()
    for mines in range(1 << rows * cols):
        board = [["M" if mines >> row * cols + col & 1 else "E" for col in range(cols)] for row in range(rows)]
        for click in range(rows * cols):
            Solution().updateBoard([line[:] for line in board], [click // cols, click % cols])
    return (rows * cols << rows * cols) / (time.perf_counter() - start)


if __name__ == "__main__":
    print(bare_loop(int(sys.argv[1]), int(sys.argv[2])))
