# Fault: distances start at 4n, so a longer winding path counts as no path.
class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        n = len(grid)
        if grid[0][0] or grid[-1][-1]:
            return -1
        far = 4 * n
        dist = [[far] * n for _ in range(n)]
        dist[0][0] = 1
        q = deque([(0, 0)])
        while q:
            r, c = q.popleft()
            for x in range(max(0, r - 1), min(n, r + 2)):
                for y in range(max(0, c - 1), min(n, c + 2)):
                    if grid[x][y] == 0 and dist[r][c] + 1 < dist[x][y]:
                        dist[x][y] = dist[r][c] + 1
                        q.append((x, y))
        return dist[-1][-1] if dist[-1][-1] < far else -1
