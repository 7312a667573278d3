from collections import deque


class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        n = len(grid)
        queue = deque()
        queue.append((0, 0, 1))
        grid[0][0] = 1

        while len(queue) > 0:
            row, col, length = queue.popleft()
            if row == n - 1 and col == n - 1:
                return length
            for new_row in range(row - 1, row + 2):
                for new_col in range(col - 1, col + 2):
                    if 0 <= new_row < n and 0 <= new_col < n and grid[new_row][new_col] == 0:
                        grid[new_row][new_col] = 1
                        queue.append((new_row, new_col, length + 1))
        return -1
