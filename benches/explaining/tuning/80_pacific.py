class Solution:
    def pacificAtlantic(self, heights: List[List[int]]) -> List[List[int]]:
        m, n = len(heights), len(heights[0])

        def climb(shore):
            reached = set(shore)
            frontier = list(reached)
            while frontier:
                r, c = frontier.pop()
                for nr, nc in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
                    if not (0 <= nr < m and 0 <= nc < n) or (nr, nc) in reached:
                        continue
                    if heights[nr][nc] > heights[r][c]:
                        reached.add((nr, nc))
                        frontier.append((nr, nc))
            return reached

        pacific = [(0, c) for c in range(n)] + [(r, 0) for r in range(m)]
        atlantic = [(m - 1, c) for c in range(n)] + [(r, m - 1) for r in range(m)]
        both = climb(pacific) & climb(atlantic)
        return [[r, c] for r, c in sorted(both)]
