var wallsAndGates = function(rooms) {
    const EMPTY = 2147483647;
    let level = [];
    rooms.forEach((line, r) => {
        line.forEach((value, c) => {
            if (value === 0) level.push([r, c]);
        });
    });

    let steps = 0;
    while (level.length > 0) {
        steps += 1;
        const next = [];
        for (const [r, c] of level) {
            for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
                if (y < 0 || y >= rooms.length || rooms[y][x] !== EMPTY) continue;
                rooms[y][x] = steps;
            }
        }
        level = next;
    }
};
