# Fault: repeats in the queue are dropped only if the cell has changed, so the search is exponential when the
# paint equals the component's colour.
# Shown by: 20x20 of colour 1 @0,0 paint 1.
class Solution:
    def colorBorder(self, grid, row, col, color):
        out, base = [line[:] for line in grid], grid[row][col]
        done, inner, queue = set(), set(), deque([(row, col)])
        while queue:
            r, c = queue.popleft()
            if out[r][c] != base:
                continue
            out[r][c] = color
            done.add((r, c))
            same = [(x, y) for x, y in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
                    if 0 <= x < len(grid) and 0 <= y < len(grid[0]) and grid[x][y] == base]
            if len(same) == 4:
                inner.add((r, c))
            queue.extend(p for p in same if p not in done)
        for r, c in inner:
            out[r][c] = base
        return out
