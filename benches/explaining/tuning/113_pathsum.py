class Solution:
    def minPathSum(self, grid: List[List[int]]) -> int:
        m = len(grid)
        n = len(grid[0])
        i = j = 0
        cost = grid[0][0]
        while i < m - 1 or j < n - 1:
            if i == m - 1:
                j += 1
            elif j == n - 1:
                i += 1
            elif grid[i + 1][j] < grid[i][j + 1]:
                i += 1
            else:
                j += 1
            cost += grid[i][j]
        return cost
