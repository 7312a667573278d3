class Solution:
    def pacificAtlantic(self, heights: List[List[int]]) -> List[List[int]]:
        m, n = len(heights), len(heights[0])

        def climb(shore):
            reached = set(shore)
            stack = list(shore)
            while stack:
                r, c = stack.pop()
                for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if not (0 <= nr < m and 0 <= nc < n) or (nr, nc) in reached:
                        continue
                    if heights[nr][nc] > heights[r][c]:
                        reached.add((nr, nc))
                        stack.append((nr, nc))
            return reached

        pacific = climb([(0, c) for c in range(n)] + [(r, 0) for r in range(m)])
        atlantic = climb([(m - 1, c) for c in range(n)] + [(r, n - 1) for r in range(m)])
        return [[r, c] for r, c in sorted(pacific | atlantic)]
