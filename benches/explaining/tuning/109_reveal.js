var updateBoard = function (board, click) {
  const w = board[0].length;
  const flat = board.flat();
  const start = click[0] * w + click[1];

  function neighbors(p) {
    const steps = [-w - 1, -w, -w + 1, -1, 1, w - 1, w, w + 1];
    return steps.map((s) => p + s).filter((q) => q >= 0 && q < flat.length);
  }

  if (flat[start] === "M") {
    flat[start] = "X";
  } else {
    const stack = [start];
    while (stack.length > 0) {
      const p = stack.pop();
      if (flat[p] !== "E") continue;
      const list = neighbors(p);
      let count = 0;
      for (const q of list) {
        if (flat[q] === "M") count++;
      }
      flat[p] = count ? String(count) : "B";
      if (count === 0) stack.push(...list);
    }
  }

  flat.forEach((value, p) => {
    board[Math.floor(p / w)][p % w] = value;
  });
  return board;
};
