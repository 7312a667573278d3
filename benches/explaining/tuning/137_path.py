import heapq


class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        n = len(grid)
        cost = {(0, 0): 1}
        heap = [(1, 0, 0)]
        while heap:
            d, x, y = heapq.heappop(heap)
            if x == y == n - 1:
                return d
            for dx in (-1, 0, 1):
                for dy in (-1, 0, 1):
                    u, v = x + dx, y + dy
                    if min(u, v) < 0 or max(u, v) >= n or grid[u][v]:
                        continue
                    if d + 1 < cost.get((u, v), float("inf")):
                        cost[u, v] = d + 1
                        heapq.heappush(heap, (d + 1, u, v))
        return -1
