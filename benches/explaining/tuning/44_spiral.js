var spiralOrder = function(matrix) {
    const h = matrix.length, w = matrix[0].length;
    const taken = matrix.map(row => row.map(() => false));
    const order = [];
    let r = 0, c = 0;
    let dr = 0, dc = 1;

    while (order.length < h * w) {
        order.push(matrix[r][c]);
        const nr = r + dr, nc = c + dc;
        if (nr < 0 || nr >= h || nc < 0 || nc >= w || taken[nr][nc]) {
            [dr, dc] = [dc, -dr];
        }
        r += dr;
        c += dc;
    }
    return order;
};
