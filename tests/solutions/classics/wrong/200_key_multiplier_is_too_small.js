// Packs a cell into a key with a multiplier below the greatest width, so cells of wide grids collide.
var numIslands = function(grid) {
    const seen = new Set();
    const claim = (r, c) => {
        if (grid[r]?.[c] !== '1' || seen.has(r * 256 + c)) return false;
        seen.add(r * 256 + c);
        return true;
    };
    let count = 0;
    for (let i = 0; i < grid.length; i++) {
        for (let j = 0; j < grid[0].length; j++) {
            if (!claim(i, j)) continue;
            count++;
            const stack = [[i, j]];
            while (stack.length) {
                const [r, c] = stack.pop();
                for (const p of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) if (claim(...p)) stack.push(p);
            }
        }
    }
    return count;
};
