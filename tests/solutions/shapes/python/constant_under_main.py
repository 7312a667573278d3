def colorBorder(grid, row, col, color):
    R, C, o = len(grid), len(grid[0]), grid[row][col]
    seen, q, bd = {(row, col)}, [(row, col)], []
    for r, c in q:
        for x, y in [(r+a,c+b) for a,b in D]:
            if not (0 <= x < R and 0 <= y < C and grid[x][y] == o):
                bd.append((r, c))
            elif (x, y) not in seen:
                seen.add((x, y)); q.append((x, y))
    for r, c in bd:
        grid[r][c] = color
    return grid
if __name__ == "__main__":
    D = [(1,0),(-1,0),(0,1),(0,-1)]
    print(colorBorder([[1]],0,0,2))
