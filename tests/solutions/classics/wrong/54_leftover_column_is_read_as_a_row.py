# Fault: the core left after the rings is read as a row, so tall grids of odd width from 3 lose cells.
class Solution:
    def spiralOrder(self, matrix: List[List[int]]) -> List[int]:
        if len(matrix[0]) == 1:
            return [row[0] for row in matrix]
        top, bottom, left, right = 0, len(matrix) - 1, 0, len(matrix[0]) - 1
        out = []
        while top < bottom and left < right:
            out += [matrix[top][j] for j in range(left, right)]
            out += [matrix[i][right] for i in range(top, bottom)]
            out += [matrix[bottom][j] for j in range(right, left, -1)]
            out += [matrix[i][left] for i in range(bottom, top, -1)]
            top, bottom, left, right = top + 1, bottom - 1, left + 1, right - 1
        if top <= bottom:
            out += matrix[top][left:right + 1]
        return out
