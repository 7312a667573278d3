# Keeps the marks of a dead end until the next starting cell.
class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        m, n = len(board), len(board[0])

        def dfs(r, c, k, seen):
            if k == len(word):
                return True
            if not (0 <= r < m and 0 <= c < n) or (r, c) in seen or board[r][c] != word[k]:
                return False
            seen.add((r, c))
            return any(dfs(x, y, k + 1, seen) for x, y in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)))

        return any(dfs(r, c, 0, set()) for r in range(m) for c in range(n))
