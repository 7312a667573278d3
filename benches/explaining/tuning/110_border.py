class Solution:
    def colorBorder(self, grid: List[List[int]], row: int, col: int, color: int) -> List[List[int]]:
        height = len(grid)
        width = len(grid[0])
        start_color = grid[row][col]

        region = set()
        for y in range(height):
            for x in range(width):
                if grid[y][x] == start_color:
                    region.add((y, x))

        for y, x in region:
            sides = {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}
            if not sides <= region:
                grid[y][x] = color

        return grid
