# Ends the walk at a legal value that also stands for a cell outside the matrix.
class Solution:
    def searchMatrix(self, matrix: List[List[int]], target: int) -> bool:
        outside = int(1e9)

        def at(r, c):
            return matrix[r][c] if r < len(matrix) and c >= 0 else outside

        r, c = 0, len(matrix[0]) - 1
        while (v := at(r, c)) != outside:
            if v == target:
                return True
            if v < target:
                r += 1
            else:
                c -= 1
        return False
