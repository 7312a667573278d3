// Turns at cells that hold its visited mark, which is a legal value.
var spiralOrder = function(matrix) {
    const SEEN = -99;
    const total = matrix.length * matrix[0].length, out = [];
    let r = 0, c = 0, dr = 0, dc = 1;
    while (out.length < total) {
        out.push(matrix[r][c]);
        matrix[r][c] = SEEN;
        const next = matrix[r + dr]?.[c + dc];
        if (next === undefined || next === SEEN) [dr, dc] = [dc, -dr];
        r += dr;
        c += dc;
    }
    return out;
};
