def longestRise(heights):
    rows, cols = len(heights), len(heights[0])
    best = [[1] * cols for _ in range(rows)]
    for _ in range(20):
        for r in range(rows):
            for c in range(cols):
                for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= y < rows and 0 <= x < cols and heights[y][x] < heights[r][c]:
                        best[r][c] = max(best[r][c], best[y][x] + 1)
    return max(map(max, best))
