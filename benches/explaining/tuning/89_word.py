class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        ROWS, COLS = len(board), len(board[0])

        def backtrack(r, c, k):
            if k == len(word):
                return True
            if r >= ROWS or c >= COLS or r < -1 or c < -1:
                return False
            if board[r][c] != word[k]:
                return False
            letter, board[r][c] = board[r][c], "#"
            ok = (backtrack(r + 1, c, k + 1) or backtrack(r - 1, c, k + 1)
                  or backtrack(r, c + 1, k + 1) or backtrack(r, c - 1, k + 1))
            board[r][c] = letter
            return ok

        for r in range(ROWS):
            for c in range(COLS):
                if board[r][c] == word[0]:
                    return backtrack(r, c, 0)
        return False
