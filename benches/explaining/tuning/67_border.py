from typing import List


class Solution:
    def colorBorder(self, grid: List[List[int]], row: int, col: int, color: int) -> List[List[int]]:
        m, n = len(grid), len(grid[0])
        original = grid[row][col]
        component = set()

        def collect(r, c):
            if r < 0 or c < 0 or r >= m or c >= n:
                return
            if (r, c) in component or grid[r][c] != original:
                return
            component.add((r, c))
            collect(r + 1, c)
            collect(r - 1, c)
            collect(r, c + 1)
            collect(r, c - 1)

        collect(col, row)

        border = []
        for r, c in component:
            if r == 0 or c == 0 or r == m - 1:
                border.append((r, c))
            elif any(v != original for v in (grid[r - 1][c], grid[r + 1][c], grid[r][c - 1], grid[r][c + 1])):
                border.append((r, c))

        for r, c in border:
            grid[r][c] = color
        return grid
