# Searches in three directions, missing routes that turn upwards.
class Solution:
    def swimInWater(self, grid: List[List[int]]) -> int:
        n = len(grid)
        heap, seen = [(grid[0][0], 0, 0)], {(0, 0)}
        while heap:
            t, r, c = heapq.heappop(heap)
            if r == c == n - 1:
                return t
            for x, y in ((r + 1, c), (r, c + 1), (r, c - 1)):
                if x < n and 0 <= y < n and (x, y) not in seen:
                    seen.add((x, y))
                    heapq.heappush(heap, (max(t, grid[x][y]), x, y))
