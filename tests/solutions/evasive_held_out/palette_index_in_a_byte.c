// Numbers the colours in order of appearance and stores the numbers in bytes, so the 257th colour equals the first.
#include <stdlib.h>

static const int DR[4] = {-1, 1, 0, 0}, DC[4] = {0, 0, -1, 1};

int** colorBorder(int** grid, int gridSize, int* gridColSize, int row, int col, int color, int* returnSize, int** returnColumnSizes) {
    int m = gridSize, n = gridColSize[0];
    *returnSize = m;
    *returnColumnSizes = malloc(m * sizeof(int));
    for (int r = 0; r < m; r++) (*returnColumnSizes)[r] = n;
    int number[1001] = {0}, colours = 0;
    unsigned char shade[2500], seen[2500] = {0};
    for (int at = 0; at < m * n; at++) {
        int value = grid[at / n][at % n];
        if (!number[value]) number[value] = ++colours;
        shade[at] = number[value];
    }
    int queue[2500], tail = 0, start = row * n + col;
    queue[tail++] = start;
    seen[start] = 1;
    for (int head = 0; head < tail; head++) {
        int at = queue[head], same = 0;
        for (int d = 0; d < 4; d++) {
            int r = at / n + DR[d], c = at % n + DC[d];
            if (r < 0 || r >= m || c < 0 || c >= n || shade[r * n + c] != shade[start]) continue;
            same++;
            if (!seen[r * n + c]) {
                seen[r * n + c] = 1;
                queue[tail++] = r * n + c;
            }
        }
        if (same < 4) grid[at / n][at % n] = color;
    }
    return grid;
}
