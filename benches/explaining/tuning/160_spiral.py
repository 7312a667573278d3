class Solution:
    def spiralOrder(self, matrix: List[List[int]]) -> List[int]:
        out = []
        top, bottom = 0, len(matrix)
        left, right = 0, len(matrix[0])
        while top < bottom and left < right:
            out.extend(matrix[top][left:right])
            top += 1
            for i in range(top, bottom):
                out.append(matrix[i][right - 1])
            right -= 1
            out.extend(reversed(matrix[bottom - 1][left:right]))
            bottom -= 1
            for i in range(bottom - 1, top - 1, -1):
                out.append(matrix[i][left])
            left += 1
        return out
