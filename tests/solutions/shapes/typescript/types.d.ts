export declare function updateBoard(board: string[][], click: number[]): string[][];

export interface Painter {
    colorBorder(grid: number[][], row: number, col: number, color: number): number[][];
}
