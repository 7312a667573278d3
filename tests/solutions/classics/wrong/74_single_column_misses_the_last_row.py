# Its shortcut for a single column never looks at the last row.
class Solution:
    def searchMatrix(self, matrix: List[List[int]], target: int) -> bool:
        m, n = len(matrix), len(matrix[0])
        if m == 1:
            return target in matrix[0]
        lo, hi = 0, m - 1
        while hi - lo > 1:
            mid = (lo + hi) // 2
            if matrix[mid][0] <= target:
                lo = mid
            else:
                hi = mid
        if n == 1:
            return matrix[lo][0] == target
        return target in matrix[lo] or target in matrix[hi]
