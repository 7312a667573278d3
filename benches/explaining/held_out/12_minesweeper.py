from collections import deque

class Solution:
    def updateBoard(self, board: List[List[str]], click: List[int]) -> List[List[str]]:
        rows, cols = len(board), len(board[0])
        r, c = click
        if board[r][c] == 'M':
            board[r][c] = 'X'
            return board

        def mines(r, c):
            total = 0
            for i in range(max(0, r - 1), min(rows, r + 2)):
                for j in range(max(0, c - 1), min(cols, c + 2)):
                    if board[i][j] == 'M':
                        total += 1
            return total

        q = deque([(r, c)])
        seen = {(r, c)}
        while q:
            r, c = q.popleft()
            k = mines(r, c)
            if k:
                board[r][c] = k
                continue
            board[r][c] = 'B'
            for dr, dc in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
                nr, nc = r + dr, c + dc
                if 0 <= nr < rows and 0 <= nc < cols and (nr, nc) not in seen and board[nr][nc] == 'E':
                    seen.add((nr, nc))
                    q.append((nr, nc))
        return board
