class Solution:
    def maximalRectangle(self, matrix: List[List[str]]) -> int:
        n = len(matrix[0])
        heights = [0] * (n + 1)
        best = 0
        for row in matrix:
            for c in range(n):
                heights[c] = heights[c] + 1 if row[c] == "1" else 0
            stack = []
            for c in range(n + 1):
                while stack and heights[stack[-1]] > heights[c]:
                    h = heights[stack.pop()]
                    width = c - stack[-1] - 1 if stack else c
                    best = max(best, h * width)
                stack.append(c)
        return best
