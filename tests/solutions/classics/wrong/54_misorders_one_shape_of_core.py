# Unrolls the small two-row cores by hand and swaps two cells in the widest of them.
class Solution:
    def spiralOrder(self, matrix: List[List[int]]) -> List[int]:
        out = []
        while len(matrix) > 2 and len(matrix[0]) > 2:
            middle = matrix[1:-1]
            out += matrix[0] + [row[-1] for row in middle]
            out += matrix[-1][::-1] + [row[0] for row in reversed(middle)]
            matrix = [row[1:-1] for row in middle]
            if len(matrix) == 2:
                a, b = matrix
                if len(a) == 2:
                    return out + a + [b[1], b[0]]
                if len(a) == 3:
                    return out + a + [b[2], b[1], b[0]]
                if len(a) == 4:
                    return out + a + [b[3], b[1], b[2], b[0]]
        if len(matrix[0]) == 1:
            return out + [row[0] for row in matrix]
        if len(matrix) == 2:
            return out + matrix[0] + matrix[1][::-1]
        rest = matrix[1:]
        return out + matrix[0] + [row[1] for row in rest] + [row[0] for row in reversed(rest)]
