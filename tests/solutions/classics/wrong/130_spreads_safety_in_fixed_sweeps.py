# Spreads safety from the border in a fixed number of sweeps, too few for a winding region.
class Solution:
    def solve(self, board: List[List[str]]) -> None:
        m, n = len(board), len(board[0])
        cells = [(r, c) for r in range(m) for c in range(n) if board[r][c] == 'O']
        for _ in range(3):
            for r, c in cells + cells[::-1]:
                if r in (0, m - 1) or c in (0, n - 1):
                    board[r][c] = 'S'
                elif 'S' in (board[r - 1][c], board[r + 1][c], board[r][c - 1], board[r][c + 1]):
                    board[r][c] = 'S'
        for r, c in cells:
            board[r][c] = 'O' if board[r][c] == 'S' else 'X'
