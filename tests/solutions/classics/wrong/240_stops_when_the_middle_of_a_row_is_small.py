# Fault: it searches rows upward and stops when a row has a middle value below the target.
class Solution:
    def searchMatrix(self, matrix: List[List[int]], target: int) -> bool:
        n = len(matrix[0])
        last = bisect.bisect_right([row[0] for row in matrix], target) - 1
        for i in range(last, -1, -1):
            row = matrix[i]
            j = bisect.bisect_left(row, target)
            if j < n and row[j] == target:
                return True
            if row[n // 2] < target:
                break
        return False
