import collections


class Solution:
    def colorBorder(self, grid, row, col, color):
        R, C = len(grid), len(grid[0])
        ans = grid[:]
        target = grid[row][col]
        vis = [[False] * C for _ in range(R)]
        vis[row][col] = True
        dq = collections.deque([(row, col)])

        while dq:
            r, c = dq.popleft()
            same = 0
            for nr, nc in [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]:
                if nr < 0 or nr >= R or nc < 0 or nc >= C:
                    continue
                if grid[nr][nc] == target:
                    same += 1
                    if not vis[nr][nc]:
                        vis[nr][nc] = True
                        dq.append((nr, nc))
            if same < 3:
                ans[r][c] = color

        return ans
