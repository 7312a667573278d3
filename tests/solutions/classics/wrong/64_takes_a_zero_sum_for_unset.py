# Takes a path sum of nothing for a cell that has not been reached yet.
class Solution:
    def minPathSum(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        best = [[0] * n for _ in range(m)]
        best[0][0] = grid[0][0]
        for i in range(m):
            for j in range(n):
                for x, y in ((i + 1, j), (i, j + 1)):
                    if x < m and y < n:
                        cost = best[i][j] + grid[x][y]
                        if not best[x][y] or cost < best[x][y]:
                            best[x][y] = cost
        return best[-1][-1]
