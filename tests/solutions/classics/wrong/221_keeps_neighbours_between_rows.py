# Carries the left and diagonal sides from the end of one row into the start of the next.
class Solution:
    def maximalSquare(self, matrix: List[List[str]]) -> int:
        side = [0] * len(matrix[0])
        best = left = diagonal = 0
        for row in matrix:
            for j, ch in enumerate(row):
                up = side[j]
                side[j] = min(up, left, diagonal) + 1 if ch == '1' else 0
                left, diagonal = side[j], up
                best = max(best, left)
        return best * best
