const INF = 2147483647;

function spread(rooms, gateRow, gateCol) {
    const line = [[gateRow, gateCol, 0]];
    for (let head = 0; head < line.length; head++) {
        const [r, c, d] = line[head];
        for (const [dr, dc] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
            const nr = r + dr, nc = c + dc;
            if (nr < 0 || nc < 0 || nr >= rooms.length || nc >= rooms[0].length) continue;
            if (rooms[nr][nc] !== INF) continue;
            rooms[nr][nc] = d + 1;
            line.push([nr, nc, d + 1]);
        }
    }
}

var wallsAndGates = function(rooms) {
    for (let r = 0; r < rooms.length; r++) {
        for (let c = 0; c < rooms[0].length; c++) {
            if (rooms[r][c] === 0) spread(rooms, r, c);
        }
    }
};
