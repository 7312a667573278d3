const EMPTY = 2147483647;

var wallsAndGates = function(rooms) {
    const m = rooms.length, n = rooms[0].length;

    const spread = (i, j) => {
        const queue = [[i, j]];
        while (queue.length > 0) {
            const [x, y] = queue.shift();
            for (const [nx, ny] of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]) {
                if (nx < 0 || ny < 0 || nx >= m || ny >= n) continue;
                if (rooms[nx][ny] !== EMPTY) continue;
                rooms[nx][ny] = rooms[x][y] + 1;
                queue.push([nx, ny]);
            }
        }
    };

    for (let i = 0; i < m; i++) {
        for (let j = 0; j < n; j++) {
            if (rooms[i][j] === 0) spread(i, j);
        }
    }
};
