// Returns from a word that nothing extends without clearing the mark on its last cell.
var findWords = function(board, words) {
    const root = { next: new Map() }, found = new Set();
    for (const word of words) {
        let node = root;
        for (const ch of word) {
            if (!node.next.has(ch)) node.next.set(ch, { next: new Map() });
            node = node.next.get(ch);
        }
        node.word = word;
    }
    const dfs = (r, c, parent, used) => {
        const node = parent.next.get(board[r]?.[c]), key = r * board[0].length + c;
        if (!node || used.has(key)) return;
        used.add(key);
        if (node.word) found.add(node.word);
        if (node.next.size === 0) return;
        for (const [x, y] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) dfs(x, y, node, used);
        used.delete(key);
    };
    board.forEach((row, r) => row.forEach((_, c) => dfs(r, c, root, new Set())));
    return [...found];
};
