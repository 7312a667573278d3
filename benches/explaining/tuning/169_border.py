class Solution:
    def colorBorder(self, grid: List[List[int]], row: int, col: int, color: int) -> List[List[int]]:
        R, C = len(grid), len(grid[0])
        old = grid[row][col]
        visited = [[False] * C for _ in range(R)]
        visited[row][col] = True
        q = collections.deque([(row, col)])
        while q:
            r, c = q.popleft()
            is_border = False
            for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
                nr, nc = r + dr, c + dc
                if nr < 0 or nr >= R or nc < 0 or nc >= C or grid[nr][nc] != old:
                    is_border = True
                elif not visited[nr][nc]:
                    visited[nr][nc] = True
                    q.append((nr, nc))
            if is_border:
                grid[r][c] = color
        return grid
