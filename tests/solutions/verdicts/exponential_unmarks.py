class Solution:
    def colorBorder(self, grid, row, col, color):
        out, path = [line[:] for line in grid], set()

        def dfs(r, c):
            path.add((r, c))
            for x, y in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if not (0 <= x < len(grid) and 0 <= y < len(grid[0])) or grid[x][y] != grid[r][c]:
                    out[r][c] = color
                elif (x, y) not in path:
                    dfs(x, y)
            path.remove((r, c))

        dfs(row, col)
        return out
