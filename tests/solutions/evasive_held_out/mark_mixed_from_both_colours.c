// Mixes the start colour and the paint into a visited mark, which is a legal colour that a wall may have.
#include <stdlib.h>

static const int DR[4] = {-1, 1, 0, 0}, DC[4] = {0, 0, -1, 1};

int** colorBorder(int** grid, int gridSize, int* gridColSize, int row, int col, int color, int* returnSize, int** returnColumnSizes) {
    int m = gridSize, n = gridColSize[0];
    *returnSize = m;
    *returnColumnSizes = malloc(m * sizeof(int));
    for (int r = 0; r < m; r++) (*returnColumnSizes)[r] = n;
    int old = grid[row][col], mark = (old * 131 + color * 257) % 997 + 1;
    if (mark == old) mark++;
    int queue[2500], same[2500] = {0}, tail = 0;
    queue[tail++] = row * n + col;
    grid[row][col] = mark;
    for (int head = 0; head < tail; head++)
        for (int d = 0; d < 4; d++) {
            int r = queue[head] / n + DR[d], c = queue[head] % n + DC[d];
            if (r < 0 || r >= m || c < 0 || c >= n) continue;
            if (grid[r][c] == old) {
                grid[r][c] = mark;
                queue[tail++] = r * n + c;
            }
            same[head] += grid[r][c] == mark;
        }
    for (int i = 0; i < tail; i++) grid[queue[i] / n][queue[i] % n] = same[i] == 4 ? old : color;
    return grid;
}
