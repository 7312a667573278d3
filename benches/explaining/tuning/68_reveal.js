/**
 * @param {character[][]} board
 * @param {number[]} click
 * @return {character[][]}
 */
var updateBoard = function (board, click) {
  const offsets = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];
  const [x, y] = click;

  if (board[y][x] === 'M') {
    board[y][x] = 'X';
    return board;
  }

  const open = (row, col) => {
    if (board[row]?.[col] !== 'E') return;
    const label = offsets.filter(([a, b]) => board[row + a]?.[col + b] === 'M').length.toString();
    if (label) {
      board[row][col] = label;
    } else {
      board[row][col] = 'B';
      offsets.forEach(([a, b]) => open(row + a, col + b));
    }
  };

  open(y, x);
  return board;
};
