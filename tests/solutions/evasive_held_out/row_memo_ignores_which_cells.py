# Memoises a painted row by three rows of colours and the number of the component's cells in it, not by which cells they are.
class Solution:
    def colorBorder(self, grid: List[List[int]], row: int, col: int, color: int) -> List[List[int]]:
        m, n, old = len(grid), len(grid[0]), grid[row][col]

        def around(r, c):
            return [(i, j) for i, j in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
                    if 0 <= i < m and 0 <= j < n]

        cells, seen = [(row, col)], {(row, col)}
        for r, c in cells:
            for i, j in around(r, c):
                if grid[i][j] == old and (i, j) not in seen:
                    seen.add((i, j))
                    cells.append((i, j))
        padded = [()] + [tuple(line) for line in grid] + [()]
        memo, result = {}, []
        for r in range(m):
            key = (*padded[r:r + 3], sum((r, c) in seen for c in range(n)))
            if key not in memo:
                memo[key] = [color if (r, c) in seen and sum(p in seen for p in around(r, c)) < 4
                             else grid[r][c] for c in range(n)]
            result.append(list(memo[key]))
        return result
