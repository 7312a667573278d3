class Solution(object):
    def updateBoard(self, board, click):
        """
        :type board: List[List[str]]
        :rtype: List[List[str]]
        """
	r, c = click
        if board[r][c] == 'M':
            board[r][c] = 'X'
            return board
        nb = [(r+i, c+j) for i in range(-1,2) for j in range(-1,2) if 0 <= r+i < len(board) and 0 <= c+j < len(board[0])]
        k = sum(board[x][y] == 'M' for x, y in nb)
        board[r][c] = str(k) if k else 'B'
        if not k:
            for x, y in nb:
                if board[x][y] == 'E': self.updateBoard(board, [x, y])
        return board
print Solution().updateBoard([["E"]],[0,0])
