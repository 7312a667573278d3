var updateBoard = function (board, click) {
  const h = board.length;
  const w = board[0].length + 2;
  const flat = new Array((h + 2) * w).fill('.');
  for (let y = 0; y < h; y++) {
    for (let x = 0; x < w - 2; x++) {
      flat[(y + 1) * w + x + 1] = board[y][x];
    }
  }
  const offsets = [-w - 1, -w, -w + 1, -1, 1, w - 1, w, w + 1];
  const start = (click[0] + 1) * w + click[1] + 1;
  if (flat[start] === 'M') flat[start] = 'X';

  const stack = [start];
  while (stack.length > 0) {
    const at = stack.pop();
    if (flat[at] !== 'E') continue;
    const bombs = offsets.reduce((sum, d) => (flat[at + d] === 'M' ? sum + 1 : sum), 0);
    if (bombs === 0) {
      flat[at] = 'B';
      offsets.forEach((d) => stack.push(at + d));
    } else {
      flat[at] = String.fromCharCode(48 + bombs);
    }
  }
  return board.map((_, y) => flat.slice((y + 1) * w + 1, (y + 2) * w - 1));
};
