// Fault: the table of faces has a 1 where the 7 belongs.
// Shown by: MMM/MEM/MME @1,1.
const FACE: string[] = ['B', '1', '2', '3', '4', '5', '6', '1', '8'];

function updateBoard(board: string[][], click: number[]): string[][] {
    if (board[click[0]][click[1]] === 'M') board[click[0]][click[1]] = 'X';
    const stack: number[][] = [click];
    while (stack.length > 0) {
        const [r, c] = stack.pop()!;
        if (board[r]?.[c] !== 'E') continue;
        const ring = Array.from({ length: 9 }, (_, d) => [r - 1 + Math.floor(d / 3), c - 1 + (d % 3)]);
        const mines = ring.filter(([x, y]) => board[x]?.[y] === 'M').length;
        board[r][c] = FACE[mines];
        if (mines === 0) stack.push(...ring);
    }
    return board;
}
