var numIslands = function(grid) {
    const m = grid.length, n = grid[0].length;
    const parent = new Map();
    const id = (i, j) => i * m + j;
    let count = 0;

    function find(x) {
        while (parent.get(x) !== x) {
            parent.set(x, parent.get(parent.get(x)));
            x = parent.get(x);
        }
        return x;
    }

    function union(a, b) {
        const ra = find(a), rb = find(b);
        parent.set(ra, rb);
        count--;
    }

    for (let i = 0; i < m; i++) {
        for (let j = 0; j < n; j++) {
            if (grid[i][j] !== '1') continue;
            parent.set(id(i, j), id(i, j));
            count++;
            if (i > 0 && grid[i - 1][j] === '1') union(id(i, j), id(i - 1, j));
            if (j > 0 && grid[i][j - 1] === '1') union(id(i, j), id(i, j - 1));
        }
    }
    return count;
};
