# Fault: three rounds of forward and backward sweeps do not reach the end of a winding corridor.
class Solution:
    def numEnclaves(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])

        def escape(i, j):
            if grid[i][j] != 1:
                return
            if i in (0, m - 1) or j in (0, n - 1):
                grid[i][j] = 2
            elif 2 in (grid[i - 1][j], grid[i + 1][j], grid[i][j - 1], grid[i][j + 1]):
                grid[i][j] = 2

        for _ in range(3):
            for i in range(m):
                for j in range(n):
                    escape(i, j)
            for i in reversed(range(m)):
                for j in reversed(range(n)):
                    escape(i, j)
        return sum(row.count(1) for row in grid)
