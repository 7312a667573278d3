# Fault: the left edge of the current run is not reset at the start of a row.
class Solution:
    def maximalRectangle(self, matrix: List[List[str]]) -> int:
        n = len(matrix[0])
        height, left, right = [0] * n, [0] * n, [n] * n
        best = start = 0
        for row in matrix:
            for j in range(n):
                if row[j] == '1':
                    height[j] += 1
                    left[j] = max(left[j], start)
                else:
                    height[j] = left[j] = 0
                    start = j + 1
            end = n
            for j in reversed(range(n)):
                if row[j] == '1':
                    right[j] = min(right[j], end)
                else:
                    right[j], end = n, j
                best = max(best, height[j] * (right[j] - left[j]))
        return best
