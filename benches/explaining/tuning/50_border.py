class Solution:
    def colorBorder(self, grid: list[list[int]], row: int, col: int, color: int) -> list[list[int]]:
        self.grid = grid
        self.target = grid[row][col]
        self.visited = [[False] * len(grid[0])] * len(grid)
        self.edges = []
        self.walk(row, col)
        for r, c in self.edges:
            grid[r][c] = color
        return grid

    def walk(self, r, c):
        self.visited[r][c] = True
        is_edge = False
        for dr, dc in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            nr = r + dr
            nc = c + dc
            if nr not in range(len(self.grid)) or nc not in range(len(self.grid[0])):
                continue
            if self.grid[nr][nc] != self.target:
                is_edge = True
            elif not self.visited[nr][nc]:
                self.walk(nr, nc)
        if is_edge:
            self.edges.append((r, c))
