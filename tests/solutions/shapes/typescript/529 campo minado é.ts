enum Célula { Mina = 'M', Vazia = 'E', Branca = 'B', Explodiu = 'X' }
type Ponto = [number, number];

export default function updateBoard(board: string[][], click: number[]): string[][] {
  const fila: Ponto[] = [click as Ponto];
  if (board[click[0]][click[1]] === Célula.Mina) board[click[0]][click[1]] = Célula.Explodiu;
  for (const [r, c] of fila) {
    if (board[r]?.[c] !== Célula.Vazia) continue;
    const volta = [r - 1, r, r + 1].flatMap(x => [c - 1, c, c + 1].map((y): Ponto => [x, y]));
    const minas = volta.filter(([x, y]) => board[x]?.[y] === Célula.Mina).length;
    board[r][c] = minas ? String(minas) : Célula.Branca;
    if (!minas) fila.push(...volta);
  }
  return board;
}

console.log(updateBoard([['E']], [0, 0]));
