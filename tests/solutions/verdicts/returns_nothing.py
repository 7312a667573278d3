class Solution:
    def colorBorder(self, grid, row, col, color):
        before = [line[:] for line in grid]
        todo = [(row, col)]
        seen = set(todo)
        for r, c in todo:
            for x, y in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if not (0 <= x < len(grid) and 0 <= y < len(grid[0])) or before[x][y] != before[r][c]:
                    grid[r][c] = color
                elif (x, y) not in seen:
                    seen.add((x, y))
                    todo.append((x, y))
