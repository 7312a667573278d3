class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        h, w = len(board), len(board[0])

        def search(r, c, k, path):
            if k == len(word):
                return True
            if not (0 <= r < h and 0 <= c < w):
                return False
            if (r, c) in path or board[r][c] != word[k]:
                return False
            path.add((r, c))
            found = (search(r + 1, c, k + 1, path) or
                     search(r - 1, c, k + 1, path) or
                     search(r, c + 1, k + 1, path) or
                     search(r, c - 1, k + 1, path))
            return found

        for r in range(h):
            for c in range(w):
                if search(r, c, 0, set()):
                    return True
        return False
