# Fault: colours are compared by identity, which only works for the cached integers up to 256.
# Shown by: [[300,300]] @0,0 paint 3.
class Solution:
    def colorBorder(self, grid, row, col, color):
        base, seen, todo, rim = grid[row][col], {(row, col)}, [(row, col)], []
        for r, c in todo:
            for x, y in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if not (0 <= x < len(grid) and 0 <= y < len(grid[0]) and grid[x][y] is base):
                    rim.append((r, c))
                elif (x, y) not in seen:
                    seen.add((x, y))
                    todo.append((x, y))
        for r, c in rim:
            grid[r][c] = color
        return grid
