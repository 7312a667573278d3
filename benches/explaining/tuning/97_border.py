class Solution:
    def colorBorder(self, grid: List[List[int]], row: int, col: int, color: int) -> List[List[int]]:
        m, n = len(grid), len(grid[0])
        original = grid[row][col]
        component = set()

        def collect(i, j):
            if not (0 <= i < m and 0 <= j < n):
                return
            if (i, j) in component or grid[i][j] != original:
                return
            component.add((i, j))
            collect(i + 1, j)
            collect(i - 1, j)
            collect(i, j + 1)
            collect(i, j - 1)

        def on_border(i, j):
            if i == 0 or j == 0 or i == m - 1 or j == m - 1:
                return True
            for a, b in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
                if grid[a][b] == color:
                    return True
            return False

        collect(row, col)
        border = [cell for cell in component if on_border(*cell)]
        for i, j in border:
            grid[i][j] = color
        return grid
