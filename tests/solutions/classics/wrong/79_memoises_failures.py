# Remembers failures by cell and index, though they depend on the cells already used.
class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        m, n = len(board), len(board[0])
        failed = set()

        def dfs(r, c, k):
            if not (0 <= r < m and 0 <= c < n) or board[r][c] != word[k] or (r, c, k) in failed:
                return False
            if k == len(word) - 1:
                return True
            board[r][c] = '#'
            ok = dfs(r + 1, c, k + 1) or dfs(r - 1, c, k + 1) or dfs(r, c + 1, k + 1) or dfs(r, c - 1, k + 1)
            board[r][c] = word[k]
            if not ok:
                failed.add((r, c, k))
            return ok

        return any(dfs(r, c, 0) for r in range(m) for c in range(n))
