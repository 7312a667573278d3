# Lists one box's corner twice and so never checks another box.
class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        corners = [(0, 0), (0, 3), (0, 6), (3, 0), (3, 3), (3, 6), (6, 0), (3, 6), (6, 6)]
        boxes = [[board[r + i][c + j] for i in range(3) for j in range(3)] for r, c in corners]
        for unit in board + list(zip(*board)) + boxes:
            digits = [ch for ch in unit if ch != '.']
            if len(digits) != len(set(digits)):
                return False
        return True
