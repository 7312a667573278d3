function colorBorder(grid: number[][], row: number, col: number, color: number): number[][] {
    console.log('start', row, col);
    const old: number = grid[row][col];
    const seen = new Set<number>();
    function walk(r: number, c: number): number {
        if (seen.has(r * 64 + c)) return 1;
        if (grid[r]?.[c] !== old) return 0;
        seen.add(r * 64 + c);
        if (walk(r - 1, c) + walk(r + 1, c) + walk(r, c - 1) + walk(r, c + 1) < 4) grid[r][c] = color;
        return 1;
    }
    walk(row, col);
    return grid;
};
