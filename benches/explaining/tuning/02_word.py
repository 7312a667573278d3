class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        R, C = len(board), len(board[0])
        path = set()

        def backtrack(r, c, k):
            if k == len(word):
                return True
            if min(r, c) < 0 or r >= R or c >= C:
                return False
            if (r, c) in path or board[r][c] != word[k]:
                return False
            path.add((r, c))
            found = (backtrack(r + 1, c, k + 1) or backtrack(r - 1, c, k + 1)
                     or backtrack(r, c + 1, k + 1) or backtrack(r, c - 1, k + 1))
            return found

        for r in range(R):
            for c in range(C):
                if board[r][c] == word[0]:
                    return backtrack(r, c, 0)
        return False
