// Fault: going up and to the right the flood writes digits, but does not enter a blank.
// Shown by: MEEE/EEEE/EEEE/EEEM @3,0.
var updateBoard = function (board, click) {
  const STEPS = [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]];
  const get = (r, c) => (board[r] || [])[c];
  const count = (r, c) => STEPS.filter(([a, b]) => get(r + a, c + b) === 'M').length;
  function flood(r, c) {
    board[r][c] = 'B';
    STEPS.forEach(([a, b], i) => {
      if (get(r + a, c + b) !== 'E') return;
      const k = count(r + a, c + b);
      if (k) board[r + a][c + b] = '' + k;
      else if (i < STEPS.length - 1) flood(r + a, c + b);
    });
  }
  const [r, c] = click;
  if (board[r][c] === 'M') board[r][c] = 'X';
  else if (count(r, c)) board[r][c] = '' + count(r, c);
  else flood(r, c);
  return board;
};
