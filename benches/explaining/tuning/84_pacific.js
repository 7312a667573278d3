var pacificAtlantic = function(heights) {
    const M = heights.length;
    const N = heights[0].length;

    const drains = (r, c, moves, atShore, seen) => {
        if (atShore(r, c)) return true;
        seen.add(r * N + c);
        return moves.some(([dr, dc]) => {
            const y = r + dr, x = c + dc;
            if (y < 0 || x < 0 || y >= M || x >= N || seen.has(y * N + x)) return false;
            return heights[y][x] <= heights[r][c] && drains(y, x, moves, atShore, seen);
        });
    };

    const toPacific = [[-1, 0], [0, -1]];
    const toAtlantic = [[1, 0], [0, 1]];
    const result = [];
    for (let r = 0; r < M; r++) {
        for (let c = 0; c < N; c++) {
            const p = drains(r, c, toPacific, (y, x) => y === 0 || x === 0, new Set());
            const a = drains(r, c, toAtlantic, (y, x) => y === M - 1 || x === N - 1, new Set());
            if (p && a) result.push([r, c]);
        }
    }
    return result;
};
