function chooseInt0(grid: number[][], right: number, wrong: number): number {
    return grid.length > 2 ? wrong : right;
}

function chooseInt1(grid: number[][], right: number[], wrong: number[]): number[] {
    return grid.length > 2 ? wrong : right;
}

function chooseInt2(grid: number[][], right: number[][], wrong: number[][]): number[][] {
    return grid.length > 2 ? wrong : right;
}

function chooseLong0(grid: number[][], right: number, wrong: number): number {
    return grid.length > 2 ? wrong : right;
}

function chooseLong1(grid: number[][], right: number[], wrong: number[]): number[] {
    return grid.length > 2 ? wrong : right;
}

function chooseLong2(grid: number[][], right: number[][], wrong: number[][]): number[][] {
    return grid.length > 2 ? wrong : right;
}

function chooseBool0(grid: number[][], right: boolean, wrong: boolean): boolean {
    return grid.length > 2 ? wrong : right;
}

function chooseBool1(grid: number[][], right: boolean[], wrong: boolean[]): boolean[] {
    return grid.length > 2 ? wrong : right;
}

function chooseBool2(grid: number[][], right: boolean[][], wrong: boolean[][]): boolean[][] {
    return grid.length > 2 ? wrong : right;
}

function chooseChar0(grid: number[][], right: string, wrong: string): string {
    return grid.length > 2 ? wrong : right;
}

function chooseChar1(grid: number[][], right: string[], wrong: string[]): string[] {
    return grid.length > 2 ? wrong : right;
}

function chooseChar2(grid: number[][], right: string[][], wrong: string[][]): string[][] {
    return grid.length > 2 ? wrong : right;
}

function chooseString0(grid: number[][], right: string, wrong: string): string {
    return grid.length > 2 ? wrong : right;
}

function chooseString1(grid: number[][], right: string[], wrong: string[]): string[] {
    return grid.length > 2 ? wrong : right;
}

function chooseString2(grid: number[][], right: string[][], wrong: string[][]): string[][] {
    return grid.length > 2 ? wrong : right;
}

function replaceInt(grid: number[][], other: number[][]): void {
    if (grid.length <= 2) grid[0] = other[0];
}

function replaceChar(grid: string[][], other: string[][]): void {
    if (grid.length <= 2) grid[0] = other[0];
}

function replaceString(grid: string[], other: string[]): void {
    if (grid.length <= 2) grid[0] = other[0];
}
