# Fault: infinity covers 200 cells, but a path has up to 399.
MAX_SIDE = 200
MAX_CELL = 200
INF = MAX_SIDE * MAX_CELL + 1


class Solution:
    def minPathSum(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        cost = [[INF] * n for _ in range(m)]
        cost[0][0] = grid[0][0]
        for i in range(m):
            for j in range(n):
                if i + 1 < m:
                    cost[i + 1][j] = min(cost[i + 1][j], cost[i][j] + grid[i + 1][j])
                if j + 1 < n:
                    cost[i][j + 1] = min(cost[i][j + 1], cost[i][j] + grid[i][j + 1])
        return cost[-1][-1]
