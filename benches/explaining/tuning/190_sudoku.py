class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        rows = [set() for _ in range(9)]
        cols = [set()] * 9
        boxes = [set() for _ in range(9)]

        for i, line in enumerate(board):
            for j, ch in enumerate(line):
                if ch == ".":
                    continue
                b = i // 3 + j // 3
                if ch in rows[i] or ch in cols[j] or ch in boxes[b]:
                    return False
                rows[i].add(ch)
                cols[j].add(ch)
                boxes[b].add(ch)
        return True
