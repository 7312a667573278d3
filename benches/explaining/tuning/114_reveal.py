from collections import deque


class Solution(object):
    def updateBoard(self, board, click):
        m = len(board)
        n = len(board[0])
        if board[click[0]][click[1]] == "M":
            board[click[0]][click[1]] = "X"
            return board

        q = deque([(click[0], click[1])])
        seen = {(click[0], click[1])}
        while q:
            x, y = q.popleft()
            cnt = 0
            for i in range(max(0, x - 1), min(m, x + 2)):
                for j in range(max(0, y - 1), min(n, y + 1)):
                    if board[i][j] == "M":
                        cnt += 1
            if cnt > 0:
                board[x][y] = str(cnt)
                continue
            board[x][y] = "B"
            for dx in (-1, 0, 1):
                for dy in (-1, 0, 1):
                    nx, ny = x + dx, y + dy
                    if 0 < nx < m and 0 <= ny < n:
                        if board[nx][ny] == "E" and (nx, ny) not in seen:
                            seen.add((nx, ny))
                            q.append((nx, ny))
        return board
