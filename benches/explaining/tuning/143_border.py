from collections import deque
from typing import List


class Solution:
    def colorBorder(self, grid: List[List[int]], row: int, col: int, color: int) -> List[List[int]]:
        m, n = len(grid), len(grid[0])
        original = grid[row][col]
        visited = {(row, col)}
        queue = deque([(row, col)])
        borders = []

        while queue:
            r, c = queue.popleft()
            is_border = False
            for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= nr < m and 0 <= nc < n:
                    if grid[nr][nc] == original and (nr, nc) not in visited:
                        visited.add((nr, nc))
                        queue.append((nr, nc))
                    else:
                        is_border = True
            if is_border:
                borders.append((r, c))

        for r, c in borders:
            grid[r][c] = color
        return grid
