class Solution:
    def colorBorder(self, grid: List[List[int]], row: int, col: int, color: int) -> List[List[int]]:
        same = {
            complex(r, c)
            for r, line in enumerate(grid)
            for c, value in enumerate(line)
            if value == grid[row][col]
        }
        start = complex(row, col)
        unseen = same - {start}
        queue = deque([start])
        while queue:
            z = queue.popleft()
            around = {z + 1, z - 1, z + 1j, z - 1j}
            if not around <= same:
                grid[int(z.real)][int(z.imag)] = color
            for w in around & unseen:
                unseen.remove(w)
                queue.append(w)
        return grid
