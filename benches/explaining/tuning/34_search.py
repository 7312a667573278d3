from bisect import bisect_left


class Solution:
    def searchMatrix(self, matrix: List[List[int]], target: int) -> bool:
        low, high = 0, len(matrix)
        while low < high:
            middle = (low + high) // 2
            if matrix[middle][-1] < target:
                low = middle + 1
            else:
                high = middle
        row = matrix[low]
        position = bisect_left(row, target)
        return row[position] == target
