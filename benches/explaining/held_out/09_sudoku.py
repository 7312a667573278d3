class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        rows = [set() for _ in range(9)]
        cols = [set() for _ in range(9)]
        boxes = [set() for _ in range(9)]
        for i in range(9):
            for j in range(9):
                d = board[i][j]
                if d == ".":
                    continue
                b = i // 3 + j // 3
                if d in rows[i] or d in cols[j] or d in boxes[b]:
                    return False
                rows[i].add(d)
                cols[i].add(d)
                boxes[b].add(d)
        return True
