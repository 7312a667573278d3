# Fault: a failed (cell, index) is never tried again, though the failure depended on the path.
class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        m, n = len(board), len(board[0])
        path, dead = set(), set()

        def dfs(r, c, k):
            if k == len(word):
                return True
            if not (0 <= r < m and 0 <= c < n) or board[r][c] != word[k]:
                return False
            if (r, c) in path or (r, c, k) in dead:
                return False
            path.add((r, c))
            found = any(dfs(r + a, c + b, k + 1) for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0)))
            path.remove((r, c))
            if not found:
                dead.add((r, c, k))
            return found

        return any(dfs(r, c, 0) for r in range(m) for c in range(n))
