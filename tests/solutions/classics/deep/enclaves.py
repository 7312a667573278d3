import sys
sys.setrecursionlimit(10**6)

class Solution:
    def numEnclaves(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        for i in range(m):
            for j in range(n):
                if (i in (0, m - 1) or j in (0, n - 1)) and grid[i][j]:
                    self.dfs(grid, i, j)
        return sum(sum(row) for row in grid)

    def dfs(self, grid, i, j):
        grid[i][j] = 0
        for x, y in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
            if 0 <= x < len(grid) and 0 <= y < len(grid[0]) and grid[x][y]:
                self.dfs(grid, x, y)
