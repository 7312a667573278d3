// Rolling DP from the exit.
var calculateMinimumHP = function(dungeon) {
  const n = dungeon[0].length, need = Array(n + 1).fill(Infinity);
  need[n - 1] = 1;
  for (let r = dungeon.length - 1; r >= 0; r--) {
    for (let c = n - 1; c >= 0; c--) {
      need[c] = Math.min(need[c], need[c + 1]) - dungeon[r][c];
      if (need[c] < 1) need[c] = 1;
    }
  }
  return need[0];
};
