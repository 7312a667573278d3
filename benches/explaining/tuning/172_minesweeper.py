class Solution:
    def updateBoard(self, board: List[List[str]], click: List[int]) -> List[List[str]]:
        m, n = len(board), len(board[0])
        dirs = [(-1, -1), (-1, 0), (-1, 1), (0, -1),
                (0, 1), (1, -1), (1, 0), (1, -1)]

        def dfs(r, c):
            if board[r][c] != 'E':
                return
            around = [(r + a, c + b) for a, b in dirs if 0 <= r + a < m and 0 <= c + b < n]
            mines = sum(board[x][y] == 'M' for x, y in around)
            if mines:
                board[r][c] = mines
                return
            board[r][c] = 'B'
            for x, y in around:
                dfs(x, y)

        r, c = click
        if board[r][c] == 'M':
            board[r][c] = 'X'
        else:
            dfs(r, c)
        return board
