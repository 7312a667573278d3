# Fault: the memo key multiplies by the row count, so cells of a wide grid share keys.
class Solution:
    def longestIncreasingPath(self, matrix: List[List[int]]) -> int:
        m, n = len(matrix), len(matrix[0])
        memo = {}

        def dfs(r, c):
            key = r * m + c
            if key not in memo:
                best = 0
                for x, y in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    if 0 <= x < m and 0 <= y < n and matrix[x][y] > matrix[r][c]:
                        best = max(best, dfs(x, y))
                memo[key] = best + 1
            return memo[key]

        return max(dfs(r, c) for r in range(m) for c in range(n))
