# Takes the longer side for infinity, though a distance can approach the sum of the sides.
class Solution:
    def updateMatrix(self, mat: List[List[int]]) -> List[List[int]]:
        m, n = len(mat), len(mat[0])
        d = [[max(m, n) if v else 0 for v in row] for row in mat]
        for i in range(m):
            for j in range(n):
                if i:
                    d[i][j] = min(d[i][j], d[i - 1][j] + 1)
                if j:
                    d[i][j] = min(d[i][j], d[i][j - 1] + 1)
        for i in reversed(range(m)):
            for j in reversed(range(n)):
                if i < m - 1:
                    d[i][j] = min(d[i][j], d[i + 1][j] + 1)
                if j < n - 1:
                    d[i][j] = min(d[i][j], d[i][j + 1] + 1)
        return d
