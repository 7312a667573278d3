# Uses an infinity that exceeds any one cell but not a sum of cells.
class Solution:
    def minPathSum(self, grid: List[List[int]]) -> int:
        for i in range(len(grid)):
            for j in range(len(grid[0])):
                if i or j:
                    up = grid[i - 1][j] if i else 201
                    left = grid[i][j - 1] if j else 201
                    grid[i][j] += min(up, left)
        return grid[-1][-1]
