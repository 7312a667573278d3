# Fault: rows share their counts under a key that mixes three mine masks by 1009, though a mask can be larger than that.
class Solution:
    def updateBoard(self, board: List[List[str]], click: List[int]) -> List[List[str]]:
        m, n = len(board), len(board[0])
        r0, c0 = click
        if board[r0][c0] == "M":
            board[r0][c0] = "X"
            return board

        def around(r, c):
            return [(i, j) for i in range(max(r - 1, 0), min(r + 2, m)) for j in range(max(c - 1, 0), min(c + 2, n))]

        masks = [0] + [sum(1 << c for c in range(n) if line[c] == "M") for line in board] + [0]
        shared, counts = {}, []
        for above, here, below in zip(masks, masks[1:], masks[2:]):
            key = (above * 1009 + here) * 1009 + below
            if key not in shared:
                shared[key] = [sum(bin(x << 1 >> c & 7).count("1") for x in (above, here, below)) for c in range(n)]
            counts.append(shared[key])
        stack = [(r0, c0)]
        while stack:
            r, c = stack.pop()
            if board[r][c] != "E":
                continue
            k = counts[r][c]
            board[r][c] = str(k) if k else "B"
            if not k:
                stack += around(r, c)
        return board
