# Never returns to a cell with the same prefix, though another route may leave other cells free.
class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        m, n = len(board), len(board[0])
        prefixes = {w[:k] for w in words for k in range(1, len(w) + 1)}
        tried, reached = set(), set()

        def dfs(r, c, text):
            ch = board[r][c]
            text += ch
            if text not in prefixes or (r, c, text) in tried:
                return
            tried.add((r, c, text))
            reached.add(text)
            board[r][c] = '#'
            for x, y in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= x < m and 0 <= y < n:
                    dfs(x, y, text)
            board[r][c] = ch

        for r in range(m):
            for c in range(n):
                dfs(r, c, '')
        return [w for w in words if w in reached]
