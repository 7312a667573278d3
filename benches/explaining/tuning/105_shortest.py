import heapq
from itertools import product


class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        n = len(grid)
        best = {(0, 0): 1}
        heap = [(1, 0, 0)]
        while heap:
            length, r, c = heapq.heappop(heap)
            if (r, c) == (n - 1, n - 1):
                return length
            for dr, dc in product((-1, 0, 1), repeat=2):
                nr, nc = r + dr, c + dc
                if nr in range(n) and nc in range(n) and grid[nr][nc] == 0:
                    if length + 1 < best.get((nr, nc), float('inf')):
                        best[nr, nc] = length + 1
                        heapq.heappush(heap, (length + 1, nr, nc))
        return -1
