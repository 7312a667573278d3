class Solution:
    def colorBorder(self, grid: List[List[int]], row: int, col: int, color: int) -> List[List[int]]:
        m, n = len(grid), len(grid[0])
        start = grid[row][col]
        comp = set()

        def walk(i, j):
            comp.add((i, j))
            for x, y in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
                if 0 <= x < m and 0 <= y < n and (x, y) not in comp and grid[x][y] != color:
                    walk(x, y)

        walk(row, col)
        edge = []
        for i, j in comp:
            if i == 0 or j == 0 or i == m or j == n:
                edge.append((i, j))
            elif any(grid[x][y] != start for x, y in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1))):
                edge.append((i, j))
        for i, j in edge:
            grid[i][j] = color
        return grid
