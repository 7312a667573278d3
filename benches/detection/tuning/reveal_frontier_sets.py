class Solution:
    def updateBoard(self, board: List[List[str]], click: List[int]) -> List[List[str]]:
        r, c = click
        if board[r][c] == "M":
            board[r][c] = "X"
            return board
        m, n = len(board), len(board[0])
        frontier = {(r, c)}
        while frontier:
            reached = set()
            for r, c in frontier:
                block = [(i, j) for i in range(max(r - 1, 0), min(r + 2, m))
                         for j in range(max(c - 1, 0), min(c + 2, n))]
                mines = sum(board[i][j] == "M" for i, j in block)
                if mines:
                    board[r][c] = str(mines)
                else:
                    board[r][c] = "B"
                    reached.update(block)
            frontier = {(i, j) for i, j in reached if board[i][j] == "E"}
        return board
