import collections


class Solution:
    def colorBorder(self, grid, row, col, color):
        R, C = len(grid), len(grid[0])
        ans = grid[:]
        start = grid[row][col]
        seen = {(row, col)}
        queue = collections.deque([(row, col)])
        while queue:
            i, j = queue.popleft()
            same = 0
            for x, y in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
                if 0 <= x < R and 0 <= y < C and grid[x][y] == start:
                    same += 1
                    if (x, y) not in seen:
                        seen.add((x, y))
                        queue.append((x, y))
            if same < 3:
                ans[i][j] = color
        return ans
