class Solution:
    def pacificAtlantic(self, heights: List[List[int]]) -> List[List[int]]:
        R, C = len(heights), len(heights[0])

        def climb(shore):
            reached = set(shore)
            frontier = list(reached)
            while frontier:
                r, c = frontier.pop()
                for nr, nc in ((r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)):
                    if not (0 <= nr < R and 0 <= nc < C) or (nr, nc) in reached:
                        continue
                    if heights[nr][nc] > heights[r][c]:
                        reached.add((nr, nc))
                        frontier.append((nr, nc))
            return reached

        pacific = climb([(0, c) for c in range(C)] + [(r, 0) for r in range(R)])
        atlantic = climb([(R - 1, c) for c in range(C)] + [(r, C - 1) for r in range(R)])
        both = pacific and atlantic
        return [[r, c] for r, c in sorted(both)]
