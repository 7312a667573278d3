class Solution:
    def updateMatrix(self, mat: List[List[int]]) -> List[List[int]]:
        m, n = len(mat), len(mat[0])

        def closest(r, c):
            best = m + n
            for dr, dc in [(0, 1), (0, -1), (1, 0), (-1, 0)]:
                x, y, steps = r, c, 0
                while 0 <= x < m and 0 <= y < n:
                    if mat[x][y] == 0:
                        best = min(best, steps)
                        break
                    x, y, steps = x + dr, y + dc, steps + 1
            return best

        out = []
        for r in range(m):
            out.append([closest(r, c) for c in range(n)])
        return out
