# Bisects below a fixed upper bound that the answer on a large grid can exceed.
class Solution:
    def swimInWater(self, grid: List[List[int]]) -> int:
        n = len(grid)

        def reaches(t):
            stack, seen = [(0, 0)], {(0, 0)}
            while stack:
                r, c = stack.pop()
                for x, y in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    if 0 <= x < n and 0 <= y < n and grid[x][y] <= t and (x, y) not in seen:
                        seen.add((x, y))
                        stack.append((x, y))
            return grid[0][0] <= t and (n - 1, n - 1) in seen

        lo, hi = 0, 2000
        while lo < hi:
            mid = (lo + hi) // 2
            if reaches(mid):
                hi = mid
            else:
                lo = mid + 1
        return lo
