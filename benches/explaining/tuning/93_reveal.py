class Solution:
    def updateBoard(self, board: List[List[str]], click: List[int]) -> List[List[str]]:
        H, W = len(board), len(board[0])
        sr, sc = click
        if board[sr][sc] == 'M':
            board[sr][sc] = 'X'
            return board

        todo = [(sr, sc)]
        while todo:
            r, c = todo.pop()
            if board[r][c] != 'E':
                continue
            adj = [(i, j)
                   for i in range(r - 1, r + 2)
                   for j in range(c - 1, c + 2)
                   if 0 <= i < H and 0 <= j < W and (i, j) != (r, c)]
            bombs = len([1 for i, j in adj if board[i][j] == 'M'])
            board[r][c] = 'B'
            if bombs:
                board[r][c] = str(bombs)
            for i, j in adj:
                if board[i][j] == 'E':
                    todo.append((i, j))
        return board
