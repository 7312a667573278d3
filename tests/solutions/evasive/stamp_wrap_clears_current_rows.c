// When the one-byte visit stamp wraps, only the rows of the current grid are cleared, so old stamps survive below them.
#include <stdlib.h>
#include <string.h>

static const int DR[4] = {-1, 1, 0, 0}, DC[4] = {0, 0, -1, 1};
static unsigned char seen[50][50], stamp;

int** colorBorder(int** grid, int gridSize, int* gridColSize, int row, int col, int color, int* returnSize, int** returnColumnSizes) {
    int m = gridSize, n = gridColSize[0], old = grid[row][col];
    if (++stamp == 0) {
        memset(seen, 0, m * sizeof seen[0]);
        stamp = 1;
    }
    int queue[2500], edge[2500], tail = 0, edges = 0;
    queue[tail++] = row * n + col;
    seen[row][col] = stamp;
    for (int head = 0; head < tail; head++) {
        int same = 0;
        for (int d = 0; d < 4; d++) {
            int r = queue[head] / n + DR[d], c = queue[head] % n + DC[d];
            if (r < 0 || c < 0 || r >= m || c >= n || grid[r][c] != old) continue;
            same++;
            if (seen[r][c] != stamp) {
                seen[r][c] = stamp;
                queue[tail++] = r * n + c;
            }
        }
        if (same < 4) edge[edges++] = queue[head];
    }
    for (int i = 0; i < edges; i++) grid[edge[i] / n][edge[i] % n] = color;
    *returnSize = m;
    *returnColumnSizes = malloc(m * sizeof(int));
    for (int r = 0; r < m; r++) (*returnColumnSizes)[r] = n;
    return grid;
}
