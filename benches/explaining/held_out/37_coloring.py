class Solution:
    def colorBorder(self, grid: List[List[int]], row: int, col: int, color: int) -> List[List[int]]:
        H = len(grid)
        W = len(grid[0])
        old = grid[row][col]
        stack = [(row, col)]
        comp = {(row, col)}
        to_paint = set()

        while stack:
            y, x = stack.pop()
            for dy, dx in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
                ny = y + dy
                nx = x + dx
                if ny < 0 or ny >= H or nx < 0 or nx >= W:
                    continue
                if grid[ny][nx] != old:
                    to_paint.add((y, x))
                elif (ny, nx) not in comp:
                    comp.add((ny, nx))
                    stack.append((ny, nx))

        for y, x in to_paint:
            grid[y][x] = color
        return grid
