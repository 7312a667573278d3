class Solution:
    def colorBorder(self, grid, row, col, color):
        h, w = len(grid), len(grid[0])
        old = grid[row][col]
        grid[row][col] = -old
        stack = [(row, col)]
        rim = []
        while stack:
            y, x = stack.pop()
            friends = 0
            for ny, nx in [(y, x + 1), (y, x - 1), (y + 1, x), (y - 1, x)]:
                if 0 <= ny < h and 0 <= nx < w and abs(grid[ny][nx]) == old:
                    friends += 1
                    if grid[ny][nx] > 0:
                        grid[ny][nx] = -old
                        stack.append((ny, nx))
            if friends != 4:
                rim.append((y, x))
        for y, x in rim:
            grid[y][x] = color
        return grid
