# Gives up on a cell and trie node after a fixed number of visits.
class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        m, n = len(board), len(board[0])
        trie, found, visits = {}, [], Counter()
        for w in words:
            node = trie
            for ch in w:
                node = node.setdefault(ch, {})
            node['end'] = w

        def walk(r, c, parent):
            ch = board[r][c]
            node = parent.get(ch)
            if node is None or visits[r, c, id(node)] == 2:
                return
            visits[r, c, id(node)] += 1
            if 'end' in node:
                found.append(node.pop('end'))
            board[r][c] = '*'
            for x, y in ((r, c - 1), (r - 1, c), (r, c + 1), (r + 1, c)):
                if 0 <= x < m and 0 <= y < n:
                    walk(x, y, node)
            board[r][c] = ch

        for r in range(m):
            for c in range(n):
                walk(r, c, trie)
        return found
