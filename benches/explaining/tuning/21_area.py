from collections import deque


class Solution:
    def maxAreaOfIsland(self, grid: List[List[int]]) -> int:
        ROWS, COLS = len(grid), len(grid[0])
        best = 1
        for r in range(ROWS):
            for c in range(COLS):
                if grid[r][c] != 1:
                    continue
                q = deque([(r, c)])
                area = 0
                while q:
                    a, b = q.popleft()
                    area += 1
                    for x, y in (a + 1, b), (a - 1, b), (a, b + 1), (a, b - 1):
                        if 0 <= x < ROWS and 0 <= y < COLS and grid[x][y] == 1:
                            grid[x][y] = 0
                            q.append((x, y))
                best = max(best, area)
        return best
