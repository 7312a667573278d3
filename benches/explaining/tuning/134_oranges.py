import collections
from typing import List


class Solution:
    def orangesRotting(self, grid: List[List[int]]) -> int:
        fresh = sum(line.count(1) for line in grid)
        q = collections.deque()
        for i, line in enumerate(grid):
            if 2 in line:
                q.append((i, line.index(2)))

        minutes = 0
        while q:
            for _ in range(len(q)):
                i, j = q.popleft()
                for x, y in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
                    if 0 <= x < len(grid) and 0 <= y < len(grid[0]) and grid[x][y] == 1:
                        grid[x][y] = 2
                        fresh -= 1
                        q.append((x, y))
            minutes += 1
        return -1 if fresh else minutes
