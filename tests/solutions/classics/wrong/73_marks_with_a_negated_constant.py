# Fault: the marker -BIG is a legal cell value, so such cells are zeroed.
class Solution:
    BIG = 10**9 + 9

    def setZeroes(self, matrix: List[List[int]]) -> None:
        m, n = len(matrix), len(matrix[0])
        for i in range(m):
            for j in range(n):
                if matrix[i][j] == 0:
                    for k in range(n):
                        if matrix[i][k] != 0:
                            matrix[i][k] = -self.BIG
                    for k in range(m):
                        if matrix[k][j] != 0:
                            matrix[k][j] = -self.BIG
        for row in matrix:
            for j in range(n):
                if row[j] == -self.BIG:
                    row[j] = 0
