/**
 * @param {character[][]} board
 * @param {number[]} click
 * @return {character[][]}
 */
var updateBoard = function (board, click) {
  const offsets = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];
  const at = (r, c) => (board[r] ? board[r][c] : undefined);

  const sweep = (r, c) => {
    if (at(r, c) !== 'E') return;
    const mines = offsets.filter(([a, b]) => at(r + a, c + b) === 'M').length;
    if (mines > 0) {
      board[r][c] = `${mines}`;
    } else {
      board[r][c] = 'B';
      offsets.forEach(([a, b]) => sweep(r + a, c + b));
    }
  };

  const [row, col] = click;
  sweep(row, col);
  return board;
};
