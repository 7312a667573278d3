class Solution:
    def longestIncreasingPath(self, matrix: List[List[int]]) -> int:
        if not matrix or not matrix[0]:
            return 0
        m, n = len(matrix), len(matrix[0])
        dp = [[1] * n for _ in range(m)]
        longest = 1

        for i in range(m):
            for j in range(n):
                for di, dj in ((-1, 0), (0, -1), (1, 0), (0, 1)):
                    pi, pj = i + di, j + dj
                    if 0 <= pi < m and 0 <= pj < n and matrix[pi][pj] < matrix[i][j]:
                        dp[i][j] = max(dp[i][j], dp[pi][pj] + 1)
                longest = max(longest, dp[i][j])

        return longest
