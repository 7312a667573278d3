seen = set()


class Solution:
    def colorBorder(self, grid: List[List[int]], row: int, col: int, color: int) -> List[List[int]]:
        m, n, old = len(grid), len(grid[0]), grid[row][col]

        def walk(r, c):
            if (r, c) in seen:
                return 1
            if not (0 <= r < m and 0 <= c < n) or grid[r][c] != old:
                return 0
            seen.add((r, c))
            if walk(r - 1, c) + walk(r + 1, c) + walk(r, c - 1) + walk(r, c + 1) < 4:
                grid[r][c] = color
            return 1

        walk(row, col)
        return grid
