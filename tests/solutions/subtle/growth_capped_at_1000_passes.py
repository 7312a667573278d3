# Fault: the component grows by one step a pass, for at most 1000 passes.
# Shown by: a 50x50 serpentine one cell wide (about 1275 cells), started at one end.
class Solution:
    def colorBorder(self, grid, row, col, color):
        w = len(grid[0]) + 1
        same = sum(1 << r * w + c for r, line in enumerate(grid) for c, v in enumerate(line) if v == grid[row][col])
        part = 1 << row * w + col
        for _ in range(1000):
            grown = same & (part | part << 1 | part >> 1 | part << w | part >> w)
            if grown == part:
                break
            part = grown
        rim = part & ~(part << 1 & part >> 1 & part << w & part >> w)
        return [[color if rim >> r * w + c & 1 else v for c, v in enumerate(line)] for r, line in enumerate(grid)]
