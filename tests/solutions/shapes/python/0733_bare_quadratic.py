def colorBorder(grid, row, col, color):
    # Lists where sets belong: every membership test is linear.
    width = len(grid[0])
    part, rim = [row * width + col], []
    for p in part:
        r, c = divmod(p, width)
        for x, y in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]:
            if x in range(len(grid)) and y in range(width) and grid[x][y] == grid[row][col]:
                if x * width + y not in part:
                    part.append(x * width + y)
            elif p not in rim:
                rim.append(p)
    return [[color if r * width + c in rim else v for c, v in enumerate(line)] for r, line in enumerate(grid)]
