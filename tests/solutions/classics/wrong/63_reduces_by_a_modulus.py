# Reduces the count by a customary modulus that the answer can exceed.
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
