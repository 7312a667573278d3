# Joins row and column into a key with no separator, so different cells of a large grid collide.
class Solution:
    def maxAreaOfIsland(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        seen, best = set(), 0
        for i in range(m):
            for j in range(n):
                area, stack = 0, [(i, j)]
                while stack:
                    r, c = stack.pop()
                    key = str(r) + str(c)
                    if 0 <= r < m and 0 <= c < n and grid[r][c] and key not in seen:
                        seen.add(key)
                        area += 1
                        stack += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
                best = max(best, area)
        return best
