class Solution:
    def orangesRotting(self, grid: List[List[int]]) -> int:
        q = collections.deque()
        fresh = 0
        for i, row in enumerate(grid):
            for j, v in enumerate(row):
                if v == 2:
                    q.append((i, j))
                elif v == 1:
                    fresh += 1

        minutes = 0
        while q:
            for _ in range(len(q)):
                i, j = q.popleft()
                for a, b in [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]:
                    if 0 <= a < len(grid) and b < len(grid[0]) and grid[a][b] == 1:
                        grid[a][b] = 2
                        fresh -= 1
                        q.append((a, b))
            minutes += 1

        return -1 if fresh else minutes
