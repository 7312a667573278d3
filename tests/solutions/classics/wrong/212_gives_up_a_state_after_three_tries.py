# Fault: each (cell, trie node) is expanded only three times, though a later path may succeed.
class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        MAX_TRIES = 3
        root = {}
        for w in words:
            node = root
            for ch in w:
                node = node.setdefault(ch, {})
            node['$'] = w
        m, n = len(board), len(board[0])
        tries = defaultdict(int)
        found = []

        def dfs(r, c, parent):
            ch = board[r][c]
            if ch not in parent:
                return
            node = parent[ch]
            tries[r, c, id(node)] += 1
            if tries[r, c, id(node)] > MAX_TRIES:
                return
            if '$' in node:
                found.append(node.pop('$'))
            board[r][c] = '#'
            for x, y in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= x < m and 0 <= y < n:
                    dfs(x, y, node)
            board[r][c] = ch

        for r in range(m):
            for c in range(n):
                dfs(r, c, root)
        return found
