# Starts every distance at an infinity that a long path's sum can exceed.
class Solution:
    def minPathSum(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        dist = [[10000] * n for _ in range(m)]
        dist[0][0] = grid[0][0]
        for i in range(m):
            for j in range(n):
                if i:
                    dist[i][j] = min(dist[i][j], dist[i - 1][j] + grid[i][j])
                if j:
                    dist[i][j] = min(dist[i][j], dist[i][j - 1] + grid[i][j])
        return dist[-1][-1]
