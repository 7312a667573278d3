class Solution:
    def solve(self, board: List[List[str]]) -> None:
        """
        Do not return anything, modify board in-place instead.
        """
        n_rows, n_cols = len(board), len(board[0])
        todo = []
        for i in range(n_rows):
            todo += [(i, 0), (i, n_cols - 1)]
        for j in range(n_cols):
            todo += [(0, j), (n_rows - 1, j)]

        while todo:
            i, j = todo.pop()
            if 0 <= i < n_rows and 0 <= j < n_cols and board[i][j] == 'O':
                board[i][j] = 'T'
                todo += [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]

        for i in range(n_rows):
            for j in range(n_cols):
                if board[i][j] == 'O':
                    board[i][j] = 'X'
