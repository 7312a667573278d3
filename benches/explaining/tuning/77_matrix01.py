class Solution:
    def updateMatrix(self, mat: List[List[int]]) -> List[List[int]]:
        h, w = len(mat), len(mat[0])
        dist = [[None] * w for _ in range(h)]
        work = []
        for y in range(h):
            for x in range(w):
                if mat[y][x] == 0:
                    dist[y][x] = 0
                    work.append((y, x))

        while work:
            y, x = work.pop()
            for ny, nx in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
                if 0 <= ny < h and 0 <= nx < w and dist[ny][nx] is None:
                    dist[ny][nx] = dist[y][x] + 1
                    work.append((ny, nx))
        return dist
