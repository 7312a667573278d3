class Solution(object):
    DIRS = [
        (-1, -1), (-1, 0),
        (1, -1), (0, -1),
        (0, 1), (1, -1),
        (1, 0), (1, 1),
    ]

    def neighbours(self, board, row, col):
        result = []
        for a, b in self.DIRS:
            if 0 <= row + a < len(board) and 0 <= col + b < len(board[0]):
                result.append((row + a, col + b))
        return result

    def updateBoard(self, board, click):
        row, col = click[0], click[1]
        if board[row][col] == 'M':
            board[row][col] == 'X'
            return board

        todo = [(row, col)]
        while todo:
            row, col = todo.pop()
            if board[row][col] != 'E':
                continue
            around = self.neighbours(board, row, col)
            bombs = sum(board[i][j] == 'M' for i, j in around)
            if bombs == 0:
                board[row][col] = 'B'
                todo.extend(around)
            else:
                board[row][col] = str(bombs)
        return board
