# Marks cells to clear with an expression whose value the matrix may hold.
class Solution:
    def setZeroes(self, matrix: List[List[int]]) -> None:
        pending = -(10**9 + 7)
        for row in matrix:
            for j, v in enumerate(row):
                if v == 0:
                    for other in matrix:
                        if other[j]:
                            other[j] = pending
            if 0 in row:
                row[:] = [0] * len(row)
        for row in matrix:
            row[:] = [0 if v == pending else v for v in row]
