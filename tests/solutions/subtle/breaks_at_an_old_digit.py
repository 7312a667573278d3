# Fault: `break` for `continue` at a digit revealed by an earlier click, so the rest of that column of neighbours
# is passed over. Only mid-game boards show it.
# Shown by: M1EE/EEEE @1,3.
class Solution:
    def updateBoard(self, board, click):
        R, C = len(board), len(board[0])
        out = [line[:] for line in board]

        def visit(r, c):
            rows, cols = range(max(0, r - 1), min(R, r + 2)), range(max(0, c - 1), min(C, c + 2))
            k = sum(board[x][y] == 'M' for x in rows for y in cols)
            out[r][c] = str(k) if k else 'B'
            for y in () if k else cols:
                for x in rows:
                    if board[x][y].isdigit():
                        break
                    if out[x][y] == 'E':
                        visit(x, y)

        if board[click[0]][click[1]] == 'M':
            out[click[0]][click[1]] = 'X'
        else:
            visit(*click)
        return out
