# Fault: a whole frame whose box adds up to colour * area passes for solid, though holes above and below the colour can cancel.
class Solution:
    def colorBorder(self, grid: List[List[int]], row: int, col: int, color: int) -> List[List[int]]:
        m, n, old = len(grid), len(grid[0]), grid[row][col]

        def around(r, c):
            return [(i, j) for i, j in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if 0 <= i < m and 0 <= j < n]

        part, stack = {(row, col)}, [(row, col)]
        while stack:
            for i, j in around(*stack.pop()):
                if grid[i][j] == old and (i, j) not in part:
                    part.add((i, j))
                    stack.append((i, j))
        rows = range(min(r for r, _ in part), max(r for r, _ in part) + 1)
        cols = range(min(c for _, c in part), max(c for _, c in part) + 1)
        frame = [(r, c) for r in rows for c in cols if r in (rows[0], rows[-1]) or c in (cols[0], cols[-1])]
        if part.issuperset(frame) and sum(grid[r][c] for r in rows for c in cols) == old * len(rows) * len(cols):
            border = frame
        else:
            border = [p for p in part if sum(q in part for q in around(*p)) < 4]
        for r, c in border:
            grid[r][c] = color
        return grid
