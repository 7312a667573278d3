# Never marks the starting cell and only refuses to step straight back, so a cycle can use it again.
class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        m, n = len(board), len(board[0])
        trie, found, used = {}, set(), set()
        for w in words:
            node = trie
            for ch in w:
                node = node.setdefault(ch, {})
            node['$'] = w

        def dfs(r, c, node, before):
            if '$' in node:
                found.add(node['$'])
            for x, y in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= x < m and 0 <= y < n and (x, y) != before and (x, y) not in used and board[x][y] in node:
                    used.add((x, y))
                    dfs(x, y, node[board[x][y]], (r, c))
                    used.remove((x, y))

        for r in range(m):
            for c in range(n):
                if board[r][c] in trie:
                    dfs(r, c, trie[board[r][c]], None)
        return list(found)
