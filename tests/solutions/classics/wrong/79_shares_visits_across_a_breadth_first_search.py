# Queues each cell and index once, keeping only the first path that reaches them.
class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        m, n = len(board), len(board[0])
        for start in ((r, c) for r in range(m) for c in range(n) if board[r][c] == word[0]):
            queue, seen = deque([(start,)]), set()
            while queue:
                path = queue.popleft()
                k = len(path)
                if k == len(word):
                    return True
                r, c = path[-1]
                for x, y in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)):
                    if 0 <= x < m and 0 <= y < n and board[x][y] == word[k]:
                        if (x, y) not in path and (x, y, k) not in seen:
                            seen.add((x, y, k))
                            queue.append(path + ((x, y),))
        return False
