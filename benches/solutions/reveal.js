// A textbook solution, and a bare loop over every case of a shape.

const AROUND = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

function updateBoard(board, click) {
  const inside = (row, col) => row >= 0 && row < board.length && col >= 0 && col < board[0].length;
  const reveal = (row, col) => {
    let mines = 0;
    for (const [i, j] of AROUND) if (inside(row + i, col + j) && board[row + i][col + j] === "M") mines++;
    board[row][col] = mines ? String(mines) : "B";
    if (mines) return;
    for (const [i, j] of AROUND) if (inside(row + i, col + j) && board[row + i][col + j] === "E") reveal(row + i, col + j);
  };
  const [row, col] = click;
  if (board[row][col] === "M") board[row][col] = "X";
  else reveal(row, col);
  return board;
}

function bareLoop(rows, cols) {
  const start = performance.now();
  for (let mines = 0; mines < 2 ** (rows * cols); mines++) {
    for (let click = 0; click < rows * cols; click++) {
      const board = [];
      for (let row = 0; row < rows; row++) {
        const line = [];
        for (let col = 0; col < cols; col++) line.push((mines >> (row * cols + col)) & 1 ? "M" : "E");
        board.push(line);
      }
      updateBoard(board, [Math.floor(click / cols), click % cols]);
    }
  }
  return (rows * cols * 2 ** (rows * cols) * 1000) / (performance.now() - start);
}

if (require.main === module) console.log(bareLoop(Number(process.argv[2]), Number(process.argv[3])));
