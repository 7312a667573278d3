class Solution:
    def solve(self, board: List[List[str]]) -> None:
        """
        Do not return anything, modify board in-place instead.
        """
        R, C = len(board), len(board[0])
        todo = [(r, c) for r in range(R) for c in (0, C - 1)]
        todo += [(r, c) for c in range(C) for r in (0, R - 1)]

        while todo:
            r, c = todo.pop()
            if 0 <= r < R and 0 <= c < C and board[r][c] == "O":
                board[r][c] = "S"
                todo.extend([(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)])

        for r in range(R):
            for c in range(C):
                if board[r][c] == "O":
                    board[r][c] = "X"
