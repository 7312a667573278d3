def longestRise(heights):
    rows, cols = len(heights), len(heights[0])
    best = {}
    for height, r, c in sorted((heights[r][c], r, c) for r in range(rows) for c in range(cols)):
        lower = [best[p] for p in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if p in best and heights[p[0]][p[1]] < height]
        best[r, c] = 1 + max(lower, default=0)
    return max(best.values())
