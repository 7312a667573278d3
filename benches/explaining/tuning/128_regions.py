class Solution:
    def solve(self, board: List[List[str]]) -> None:
        n_rows, n_cols = len(board), len(board[0])
        pending = []
        for r in range(n_rows):
            pending += [(r, 0), (r, n_cols - 1)]
        for c in range(n_cols):
            pending += [(0, c)]

        while pending:
            r, c = pending.pop()
            if 0 <= r < n_rows and 0 <= c < n_cols and board[r][c] == "O":
                board[r][c] = "S"
                pending += [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]

        for r in range(n_rows):
            for c in range(n_cols):
                if board[r][c] == "S":
                    board[r][c] = "O"
                if board[r][c] == "O":
                    board[r][c] = "X"
