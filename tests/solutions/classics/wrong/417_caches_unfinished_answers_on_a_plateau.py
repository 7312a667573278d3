# Fault: a cell caches what its level neighbour had found so far, before that search has finished.
class Solution:
    def pacificAtlantic(self, heights: List[List[int]]) -> List[List[int]]:
        m, n = len(heights), len(heights[0])
        reach = {}

        def flow(r, c):
            if (r, c) in reach:
                return reach[r, c]
            reach[r, c] = (r == 0 or c == 0) | (r == m - 1 or c == n - 1) << 1
            for x, y in ((r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1)):
                if 0 <= x < m and 0 <= y < n and heights[x][y] <= heights[r][c]:
                    reach[r, c] |= flow(x, y)
            return reach[r, c]

        return [[r, c] for r in range(m) for c in range(n) if flow(r, c) == 3]
