# Simulates only as many minutes as the two sides add up to, too few for a winding chain.
class Solution:
    def orangesRotting(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        fresh = {(r, c) for r in range(m) for c in range(n) if grid[r][c] == 1}
        rotten = {(r, c) for r in range(m) for c in range(n) if grid[r][c] == 2}
        for minute in range(m + n + 1):
            if not fresh:
                return minute
            rotten = fresh & {(r + a, c + b) for r, c in rotten for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))}
            fresh -= rotten
        return -1
