import heapq
from itertools import product


class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        size = len(grid)
        heap = [(1, 0, 0)]
        cost = {(0, 0): 1}
        while heap:
            d, r, c = heapq.heappop(heap)
            if r == c == size - 1:
                return d
            for dr, dc in product((-1, 0, 1), repeat=2):
                nr, nc = r + dr, c + dc
                if 0 <= nr < size and 0 <= nc < size and grid[nr][nc] == 0:
                    if d + 1 < cost.get((nr, nc), float("inf")):
                        cost[nr, nc] = d + 1
                        heapq.heappush(heap, (d + 1, nr, nc))
        return -1
