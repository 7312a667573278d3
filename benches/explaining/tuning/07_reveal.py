from typing import List


class Solution:
    def updateBoard(self, board: List[List[str]], click: List[int]) -> List[List[str]]:
        rows, cols = len(board), len(board[0])
        straight = [(0, 1), (1, 0), (0, -1), (-1, 0)]
        diagonal = [(1, 1), (1, -1), (-1, 1), (-1, -1)]

        def mines_near(r, c):
            total = 0
            for dr, dc in straight:
                if 0 <= r + dr < rows and 0 <= c + dc < cols and board[r + dr][c + dc] == "M":
                    total += 1
            return total

        def dfs(r, c):
            if not (0 <= r < rows and 0 <= c < cols) or board[r][c] != "E":
                return
            mines = mines_near(r, c)
            if mines:
                board[r][c] = mines
                return
            board[r][c] = "B"
            for dr, dc in straight + diagonal:
                dfs(r + dr, c + dc)

        r, c = click
        if board[r][c] == "M":
            board[r][c] = "X"
        else:
            dfs(r, c)
        return board
