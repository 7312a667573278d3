# Fault: counts are reduced modulo 10^9+7, but the answer may reach 2*10^9.
class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: List[List[int]]) -> int:
        MOD = 10**9 + 7
        ways = [1] + [0] * (len(obstacleGrid[0]) - 1)
        for row in obstacleGrid:
            for j, blocked in enumerate(row):
                if blocked:
                    ways[j] = 0
                elif j:
                    ways[j] = (ways[j] + ways[j - 1]) % MOD
        return ways[-1]
