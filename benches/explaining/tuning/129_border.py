class Solution:
    def colorBorder(self, grid, row, col, color):
        R, C = len(grid), len(grid[0])
        old = grid[row][col]
        comp = set()

        def collect(i, j):
            if i < 0 or j < 0 or i == R or j == C:
                return
            if (i, j) in comp or grid[i][j] != old:
                return
            comp.add((i, j))
            collect(i - 1, j)
            collect(i + 1, j)
            collect(i, j - 1)
            collect(i, j + 1)

        collect(row, col)
        for i, j in sorted(comp):
            if i == 0 or j == 0 or i == R - 1 or j == C - 1:
                grid[i][j] = color
            elif any(grid[a][b] != old for a, b in [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]):
                grid[i][j] = color
        return grid
