class Solution:
    def colorBorder(self, grid, row, col, color):
        out, seen, queue = deepcopy(grid), set(), deque([(row, col)])
        while queue:
            r, c = queue.popleft()
            seen.add((r, c))
            for x, y in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if not (0 <= x < len(grid) and 0 <= y < len(grid[0])) or grid[x][y] != grid[r][c]:
                    out[r][c] = color
                elif (x, y) not in seen:
                    queue.append((x, y))
        return out
