from copy import deepcopy
from typing import List


class Solution:
    def colorBorder(self, grid: List[List[int]], row: int, col: int, color: int) -> List[List[int]]:
        """Colour the border of the component containing (row, col)."""
        rows, cols = len(grid), len(grid[0])
        base = grid[row][col]
        result = deepcopy(grid)

        def on_border(r: int, c: int) -> bool:
            if r in (0, rows - 1) or c in (0, cols - 1):
                return True
            return {grid[r - 1][c], grid[r + 1][c], grid[r][c - 1], grid[r][c + 1]} != {base}

        cells = [(r, c) for r in range(rows) for c in range(cols) if grid[r][c] == base]
        for r, c in cells:
            if on_border(r, c):
                result[r][c] = color
        return result
