class Solution(object):
    def islandPerimeter(self, grid):
        """
        :type grid: List[List[int]]
        :rtype: int
        """
        p = 0
        for i in range(len(grid)):
            for j in range(len(grid[i])):
                if grid[i][j] == 0:
                    continue
                p += 4
                if i > 0 and grid[i - 1][j] == 1:
                    p -= 1
                if grid[i][j - 1] == 1:
                    p -= 2
        return p
