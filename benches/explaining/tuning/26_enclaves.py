class Solution:
    def numEnclaves(self, grid: List[List[int]]) -> int:
        m = len(grid)
        n = len(grid[0])

        def drown(i, j):
            work = [(i, j)]
            while work:
                i, j = work.pop()
                if 0 <= i < m and 0 <= j < n and grid[i][j]:
                    grid[i][j] = 0
                    work += [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]

        for i in range(m):
            drown(i, 0)
            drown(i, n - 1)

        return sum(map(sum, grid))
