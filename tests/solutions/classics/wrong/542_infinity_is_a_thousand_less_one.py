# Fault: infinity is 999, but a long thin grid has distances up to 9,999.
class Solution:
    def updateMatrix(self, mat: List[List[int]]) -> List[List[int]]:
        UNKNOWN = int(1e3) - 1
        m, n = len(mat), len(mat[0])
        dist = [[UNKNOWN if v else 0 for v in row] for row in mat]
        q = deque((i, j) for i in range(m) for j in range(n) if mat[i][j] == 0)
        while q:
            i, j = q.popleft()
            for x, y in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
                if 0 <= x < m and 0 <= y < n and dist[x][y] > dist[i][j] + 1:
                    dist[x][y] = dist[i][j] + 1
                    q.append((x, y))
        return dist
