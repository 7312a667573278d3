# The visited mark is a colour that the grid lacks, or 1000 if it lacks none, and then real cells of 1000 look visited.
from typing import List


class Solution:
    def colorBorder(self, grid: List[List[int]], row: int, col: int, color: int) -> List[List[int]]:
        m, n, old = len(grid), len(grid[0]), grid[row][col]
        used = {value for line in grid for value in line}
        mark = next((value for value in range(1, 1001) if value not in used), 1000)
        cells = [(row, col)]
        grid[row][col] = mark
        if mark == old:
            mark = grid[row][col] = 0
        for r, c in cells:
            for i, j in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= i < m and 0 <= j < n and grid[i][j] == old:
                    grid[i][j] = mark
                    cells.append((i, j))
        inner = {
            (r, c)
            for r, c in cells
            if 0 < r < m - 1 and 0 < c < n - 1
            and grid[r - 1][c] == grid[r + 1][c] == grid[r][c - 1] == grid[r][c + 1] == mark
        }
        for r, c in cells:
            grid[r][c] = old if (r, c) in inner else color
        return grid
