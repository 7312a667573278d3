class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        if not grid:
            return 0

        def sink(i, j):
            grid[i][j] = "0"
            if i + 1 < len(grid) and grid[i + 1][j] == "1":
                sink(i + 1, j)
            if j + 1 < len(grid[0]) and grid[i][j + 1] == "1":
                sink(i, j + 1)

        islands = 0
        for i, line in enumerate(grid):
            for j in range(len(line)):
                if line[j] == "1":
                    islands += 1
                    sink(i, j)
        return islands
