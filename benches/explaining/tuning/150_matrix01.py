class Solution:
    def updateMatrix(self, mat: List[List[int]]) -> List[List[int]]:
        m, n = len(mat), len(mat[0])
        far = m + n
        dist = [[0 if v == 0 else far for v in row] for row in mat]

        for i in range(m):
            for j in range(n):
                if dist[i][j] == 0:
                    continue
                up = dist[i - 1][j] if i > 0 else far
                left = dist[i][j - 1] if j > 0 else far
                down = dist[i + 1][j] if i < m - 1 else far
                right = dist[i][j + 1] if j < n - 1 else far
                dist[i][j] = min(dist[i][j], 1 + min(up, left, down, right))

        return dist
