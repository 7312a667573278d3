# Fault: A* marks a cell as seen when it is pushed, so a shorter way to it is ignored.
class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        n = len(grid)
        if grid[0][0]:
            return -1
        heap = [(n, 1, 0, 0)]
        seen = {(0, 0)}
        while heap:
            _, d, r, c = heapq.heappop(heap)
            if r == c == n - 1:
                return d
            for x in (r - 1, r, r + 1):
                for y in (c - 1, c, c + 1):
                    if 0 <= x < n and 0 <= y < n and not grid[x][y] and (x, y) not in seen:
                        seen.add((x, y))
                        heapq.heappush(heap, (d + 1 + max(n - 1 - x, n - 1 - y), d + 1, x, y))
        return -1
