class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: List[List[int]]) -> int:
        m, n = len(obstacleGrid), len(obstacleGrid[0])
        dp = [[0] * n for _ in range(m)]
        for r in range(m):
            for c in range(n):
                if obstacleGrid[r][c] == 1:
                    continue
                if r == 0 and c == 0:
                    dp[r][c] = 1
                if r > 0:
                    dp[r][c] += dp[r - 1][c]
                if c > 0:
                    dp[r][c] += dp[r][c - 1]
        return dp[-1][-1]
