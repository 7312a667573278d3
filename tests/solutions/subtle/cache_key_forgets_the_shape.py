# Fault: mine counts are cached across calls under the flattened board, without its shape.
# Shown by: EEEM @0,0, and then EE/EM @0,0 in the same process.
class Solution:
    counts = {}

    def updateBoard(self, board, click):
        m, n = len(board), len(board[0])
        known = self.counts.setdefault("".join(map("".join, board)), {})
        todo = [click]
        if board[click[0]][click[1]] == "M":
            board[click[0]][click[1]] = "X"
        while todo:
            r, c = todo.pop()
            if board[r][c] != "E":
                continue
            ring = [(x, y) for x in (r - 1, r, r + 1) for y in (c - 1, c, c + 1) if m > x >= 0 <= y < n]
            k = known.setdefault(r * n + c, sum(board[x][y] == "M" for x, y in ring))
            board[r][c] = str(k or "B")
            if not k:
                todo.extend(ring)
        return board
