function updateBoard(board: string[][], click: number[]): string[][] {
    const dig = (r: number, c: number): void => {
        let mines = 0;
        for (let x = r - 1; x <= r + 1; x++)
            for (let y = c - 1; y <= c + 1; y++)
                if (board[x]?.[y] === 'M') mines++;
        board[r][c] = mines ? `${mines}` : 'B';
        if (mines) return;
        for (let x = r - 1; x <= r + 1; x++)
            for (let y = c - 1; y <= c + 1; y++)
                if (board[x]?.[y] === 'E' && (x == r || y == c)) dig(x, y);
    };
    if (board[click[0]][click[1]] === 'M') board[click[0]][click[1]] = 'X';
    else dig(click[0], click[1]);
    return board;
};
