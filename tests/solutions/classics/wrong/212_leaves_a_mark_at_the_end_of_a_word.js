// Fault: the early return at a trie leaf leaves that cell marked for the rest of this start.
/**
 * @param {character[][]} board
 * @param {string[]} words
 * @return {string[]}
 */
var findWords = function(board, words) {
    const root = { next: new Map(), word: null };
    for (const w of words) {
        let node = root;
        for (const ch of w) {
            if (!node.next.has(ch)) node.next.set(ch, { next: new Map(), word: null });
            node = node.next.get(ch);
        }
        node.word = w;
    }
    const m = board.length, n = board[0].length, found = new Set();
    const dfs = (r, c, parent, used) => {
        if (r < 0 || c < 0 || r >= m || c >= n || used.has(r * n + c)) return;
        const node = parent.next.get(board[r][c]);
        if (!node) return;
        used.add(r * n + c);
        if (node.word) found.add(node.word);
        if (node.next.size === 0) return;
        dfs(r + 1, c, node, used);
        dfs(r - 1, c, node, used);
        dfs(r, c + 1, node, used);
        dfs(r, c - 1, node, used);
        used.delete(r * n + c);
    };
    for (let r = 0; r < m; r++) {
        for (let c = 0; c < n; c++) dfs(r, c, root, new Set());
    }
    return [...found];
};
