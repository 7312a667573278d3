class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: List[List[int]]) -> int:
        m, n = len(obstacleGrid), len(obstacleGrid[0])
        ways = [[0] * n for _ in range(m)]

        for j in range(n):
            if obstacleGrid[0][j] == 1:
                continue
            ways[0][j] = 1

        for i in range(1, m):
            if obstacleGrid[i][0] == 1:
                break
            ways[i][0] = 1

        for i in range(1, m):
            for j in range(1, n):
                if obstacleGrid[i][j] == 0:
                    ways[i][j] = ways[i - 1][j] + ways[i][j - 1]
        return ways[-1][-1]
