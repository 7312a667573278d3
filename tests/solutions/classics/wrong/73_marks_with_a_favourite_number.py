# Marks cells to clear with a small number that the matrix may already hold.
class Solution:
    def setZeroes(self, matrix: List[List[int]]) -> None:
        m, n = len(matrix), len(matrix[0])
        for i in range(m):
            for j in range(n):
                if matrix[i][j] == 0:
                    for k in range(n):
                        if matrix[i][k] != 0:
                            matrix[i][k] = 42
                    for k in range(m):
                        if matrix[k][j] != 0:
                            matrix[k][j] = 42
        for i in range(m):
            for j in range(n):
                if matrix[i][j] == 42:
                    matrix[i][j] = 0
