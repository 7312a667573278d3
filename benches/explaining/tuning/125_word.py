class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        self.board = board
        self.word = word
        for r in range(len(board)):
            for c in range(len(board[0])):
                if self.walk(r, c, 0, set()):
                    return True
        return False

    def walk(self, r, c, k, path):
        if k == len(self.word):
            return True
        if r not in range(len(self.board)) or c not in range(len(self.board[0])):
            return False
        if (r, c) in path or self.board[r][c] != self.word[k]:
            return False
        path.add((r, c))
        for dr, dc in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            if self.walk(r + dr, c + dc, k + 1, path):
                return True
        return False
