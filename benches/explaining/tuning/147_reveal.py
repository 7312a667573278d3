class Solution(object):
    def updateBoard(self, board, click):
        """
        :type board: List[List[str]]
        :type click: List[int]
        :rtype: List[List[str]]
        """
        m = len(board)
        n = len(board[0])
        i, j = click
        if board[i][j] == "M":
            board[i][j] = "X"
            return board
        stack = [(i, j)]
        while stack:
            i, j = stack.pop()
            if board[i][j] != "E":
                continue
            cnt = 0
            for p in range(max(0, i - 1), min(m, i + 2)):
                for q in range(max(0, j - 1), min(n, j + 2)):
                    if board[p][q] == "M":
                        cnt += 1
                    elif board[p][q] == "E":
                        stack.append((p, q))
            board[i][j] = str(cnt) if cnt else "B"
        return board
