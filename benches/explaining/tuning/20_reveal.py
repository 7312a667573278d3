from collections import deque


class Solution:
    def updateBoard(self, board, click):
        x, y = click
        if board[x][y] == 'M':
            board[x][y] = 'X'
            return board
        q = deque([(x, y)])
        seen = {(x, y)}
        while q:
            x, y = q.popleft()
            cnt = 0
            for i in range(x - 1, x + 2):
                for j in range(y - 1, y + 2):
                    if i < len(board) and j < len(board[0]) and board[i][j] == 'M':
                        cnt += 1
            if cnt > 0:
                board[x][y] = str(cnt)
            else:
                board[x][y] = 'B'
            for i in range(max(0, x - 1), min(len(board), x + 2)):
                for j in range(max(0, y - 1), min(len(board[0]), y + 2)):
                    if board[i][j] == 'E' and (i, j) not in seen:
                        seen.add((i, j))
                        q.append((i, j))
        return board
