class Solution:
    def setZeroes(self, matrix):
        mark = -2**31 + 69
        cells = [(r, c) for r in range(len(matrix)) for c in range(len(matrix[0]))]
        rows = {r for r, c in cells if matrix[r][c] == 0}
        cols = {c for r, c in cells if matrix[r][c] == 0}
        for r, c in cells:
            if r in rows or c in cols:
                matrix[r][c] = mark
        for r, c in cells:
            if matrix[r][c] == mark:
                matrix[r][c] = 0
