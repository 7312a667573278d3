# Fault: the copy of the board knows the digits 1 to 7 only, so an 8 revealed earlier turns back into E.
# Shown by: MMME/M8ME/MMME @0,3.
KEPT = {"M", "B", *map(str, range(1, 8))}


class Solution:
    def updateBoard(self, board, click):
        if board[click[0]][click[1]] == "M":
            board[click[0]][click[1]] = "X"
            return board
        cells = {(r, c): v if v in KEPT else "E" for r, line in enumerate(board) for c, v in enumerate(line)}
        stack = [tuple(click)]
        while stack:
            r, c = p = stack.pop()
            if cells.get(p) == "E":
                ring = [(r + a, c + b) for a in (-1, 0, 1) for b in (-1, 0, 1)]
                k = [cells.get(q) for q in ring].count("M")
                cells[p] = "B12345678"[k]
                if k == 0:
                    stack += ring
        return [[cells[r, c] for c in range(len(board[0]))] for r in range(len(board))]
