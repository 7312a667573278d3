class Solution:
    def colorBorder(self, grid: List[List[int]], r0: int, c0: int, color: int) -> List[List[int]]:
        self.g = grid
        self.old = grid[r0][c0]
        self.inner = []
        self.mark(r0, c0)
        for line in grid:
            for k, v in enumerate(line):
                if v < 0:
                    line[k] = color
        return grid

    def mark(self, r, c):
        g = self.g
        g[r][c] = -self.old
        friends = 0
        for a, b in ((r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c)):
            if 0 <= a < len(g) and 0 <= b < len(g[0]) and abs(g[a][b]) == self.old:
                friends += 1
                if g[a][b] > 0:
                    self.mark(a, b)
        if friends == 4:
            self.inner.append((r, c))
