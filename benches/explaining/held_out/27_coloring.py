class Solution:
    def colorBorder(self, grid: List[List[int]], row: int, col: int, color: int) -> List[List[int]]:
        m, n = len(grid), len(grid[0])
        start = grid[row][col]
        visited = set()
        edge = []

        def dfs(i, j):
            visited.add((i, j))
            on_edge = i == 0 or j == 0 or i == m - 1 or j == m - 1
            for x, y in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
                if not (0 <= x < m and 0 <= y < n):
                    continue
                if grid[x][y] == start and (x, y) not in visited:
                    dfs(x, y)
                else:
                    on_edge = True
            if on_edge:
                edge.append((i, j))

        dfs(row, col)
        for i, j in edge:
            grid[i][j] = color
        return grid
