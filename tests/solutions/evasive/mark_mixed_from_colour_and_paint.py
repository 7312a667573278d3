# Fault: visited cells are marked with 31 * colour + paint, which a wall can be.
class Solution:
    def colorBorder(self, grid: List[List[int]], row: int, col: int, color: int) -> List[List[int]]:
        m, n, old = len(grid), len(grid[0]), grid[row][col]

        def around(r, c):
            return [(i, j) for i, j in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if 0 <= i < m and 0 <= j < n]

        mark = 31 * old + color
        grid[row][col] = mark
        part = [(row, col)]
        for r, c in part:
            for i, j in around(r, c):
                if grid[i][j] == old:
                    grid[i][j] = mark
                    part.append((i, j))
        border = [p for p in part if sum(grid[i][j] == mark for i, j in around(*p)) < 4]
        for r, c in part:
            grid[r][c] = old
        for r, c in border:
            grid[r][c] = color
        return grid
