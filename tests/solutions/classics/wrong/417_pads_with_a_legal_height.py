# Surrounds the island with a legal height and takes every cell of that height for sea.
class Solution:
    def pacificAtlantic(self, heights: List[List[int]]) -> List[List[int]]:
        sea = 10**5
        m, n = len(heights), len(heights[0])
        h = [row + [sea] for row in heights] + [[sea] * (n + 1)]

        def climb(stack):
            seen = set(stack)
            while stack:
                r, c = stack.pop()
                for x, y in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    if h[x][y] != sea and h[x][y] >= h[r][c] and (x, y) not in seen:
                        seen.add((x, y))
                        stack.append((x, y))
            return seen

        pacific = climb([(0, c) for c in range(n)] + [(r, 0) for r in range(m)])
        atlantic = climb([(m - 1, c) for c in range(n)] + [(r, n - 1) for r in range(m)])
        return [list(p) for p in sorted(pacific & atlantic)]
