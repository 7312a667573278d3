class Solution:
    def setZeroes(self, matrix: List[List[int]]) -> None:
        def clear_row(i):
            for k in range(len(matrix[0])):
                matrix[i][k] = 0

        def clear_col(j):
            for k in range(len(matrix)):
                matrix[k][j] = 0

        for i in range(len(matrix)):
            for j in range(len(matrix[0])):
                if matrix[i][j] == 0:
                    clear_row(i)
                    clear_col(j)
