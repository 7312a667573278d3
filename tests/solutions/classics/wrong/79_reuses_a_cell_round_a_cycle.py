# Only refuses to step straight back, so a cell can be used again round a cycle.
class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        m, n = len(board), len(board[0])
        if Counter(word) - Counter(ch for row in board for ch in row):
            return False
        states = {((r, c), None) for r in range(m) for c in range(n) if board[r][c] == word[0]}
        for ch in word[1:]:
            states = {
                ((x, y), (r, c))
                for (r, c), before in states
                for x, y in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
                if 0 <= x < m and 0 <= y < n and (x, y) != before and board[x][y] == ch
            }
        return bool(states)
