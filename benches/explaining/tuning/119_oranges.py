from collections import deque
from typing import List


class Solution:
    def orangesRotting(self, grid: List[List[int]]) -> int:
        rotten = deque()
        fresh = 0
        for i, line in enumerate(grid):
            for j, v in enumerate(line):
                if v == 2:
                    rotten.append((i, j))
                elif v == 1:
                    fresh += 1

        minutes = 0
        while rotten:
            minutes += 1
            for _ in range(len(rotten)):
                i, j = rotten.popleft()
                for x, y in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
                    if 0 <= x < len(grid) and 0 <= y < len(grid[0]) and grid[x][y] == 1:
                        grid[x][y] = 2
                        fresh -= 1
                        rotten.append((x, y))

        return -1 if fresh > 1 else minutes
