class Solution:
    def sink(self, A, i, j):
        st = [(i, j)]
        while st:
            a, b = st.pop()
            if a < 0 or b < 0 or a == len(A) or b == len(A[0]) or A[a][b] == 0:
                continue
            A[a][b] = 0
            st += [(a + 1, b), (a - 1, b), (a, b + 1), (a, b - 1)]

    def numEnclaves(self, grid: List[List[int]]) -> int:
        n, m = len(grid), len(grid[0])
        for i in range(n):
            self.sink(grid, i, 0)
            self.sink(grid, i, m - 1)
        for j in range(m):
            self.sink(grid, 0, j)
            self.sink(grid, 0, j)

        res = 0
        for row in grid:
            if 1 in row:
                res += 1
        return res
