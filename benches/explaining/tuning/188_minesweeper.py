from collections import deque

class Solution(object):
    def updateBoard(self, board, click):
        """
        :type board: List[List[str]]
        :type click: List[int]
        :rtype: List[List[str]]
        """
        sr, sc = click
        if board[sr][sc] == "M":
            board[sr][sc] = "X"
            return board
        q = deque([(sr, sc)])
        seen = {(sr, sc)}
        while q:
            row, col = q.popleft()
            count = 0
            for i in range(max(0, row - 1), min(len(board), row + 2)):
                for j in range(max(0, col - 1), min(len(board[0]), col + 2)):
                    if board[i][j] == "M":
                        count += 1
                    elif board[i][j] == "E" and (i, j) not in seen:
                        seen.add((i, j))
                        q.append((i, j))
            if count > 0:
                board[row][col] = str(count)
            else:
                board[row][col] = "B"
        return board
