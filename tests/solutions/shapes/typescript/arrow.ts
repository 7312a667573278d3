interface Cell { r: number; c: number }
type Grid = number[][];

const colorBorder = (grid: Grid, row: number, col: number, color: number): Grid => {
    const rim: Cell[] = [];
    const seen: Record<string, boolean> = {};
    const visit = ({ r, c }: Cell): boolean => {
        if (grid[r]?.[c] !== grid[row][col]) return false;
        if (!seen[`${r},${c}`]) {
            seen[`${r},${c}`] = true;
            const sides = [{ r: r + 1, c }, { r: r - 1, c }, { r, c: c + 1 }, { r, c: c - 1 }].map(visit);
            if (sides.includes(false)) rim.push({ r, c });
        }
        return true;
    };
    visit({ r: row, c: col });
    for (const { r, c } of rim) grid[r][c] = color;
    return grid;
};

export { colorBorder };
