def longestRise(heights):
    rows, cols = len(heights), len(heights[0])
    best = {}
    for height, r, c in sorted((heights[r][c], r, c) for r in range(rows) for c in range(cols)):
        best[r, c] = 1
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if (y, x) in best and heights[y][x] <= height:
                best[r, c] = max(best[r, c], best[y, x] + 1)
    return max(best.values())
