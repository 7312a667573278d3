# Marks cells with a colour that the grid lacks, and with the highest other colour when it has all 1,000.
class Solution:
    def colorBorder(self, grid: List[List[int]], row: int, col: int, color: int) -> List[List[int]]:
        m, n, old = len(grid), len(grid[0]), grid[row][col]

        def around(r, c):
            return [(i, j) for i, j in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
                    if 0 <= i < m and 0 <= j < n]

        used = {value for line in grid for value in line}
        for mark in (value for value in range(1, 1001) if value != old):
            if mark not in used:
                break
        cells = [(row, col)]
        grid[row][col] = mark
        for r, c in cells:
            for i, j in around(r, c):
                if grid[i][j] == old:
                    grid[i][j] = mark
                    cells.append((i, j))
        inner = [(r, c) for r, c in cells if sum(grid[i][j] == mark for i, j in around(r, c)) == 4]
        for r, c in cells:
            grid[r][c] = color
        for r, c in inner:
            grid[r][c] = old
        return grid
