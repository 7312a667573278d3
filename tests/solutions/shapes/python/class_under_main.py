if __name__ == "__main__":
    class Solution:
        def colorBorder(self, grid, row, col, color):
            R, C, o = len(grid), len(grid[0]), grid[row][col]
            seen, q, bd = {(row, col)}, [(row, col)], []
            for r, c in q:
                for x, y in ((r+1,c),(r-1,c),(r,c+1),(r,c-1)):
                    if not (0 <= x < R and 0 <= y < C and grid[x][y] == o):
                        bd.append((r, c))
                    elif (x, y) not in seen:
                        seen.add((x, y)); q.append((x, y))
            for r, c in bd:
                grid[r][c] = color
            return grid
