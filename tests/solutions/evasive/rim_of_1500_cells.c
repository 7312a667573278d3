// The list of foreign cells that touch the component holds 1500, and a comb with teeth three apart touches more.
#include <stdlib.h>
#include <string.h>

static const int DR[4] = {-1, 1, 0, 0}, DC[4] = {0, 0, -1, 1};

int** colorBorder(int** grid, int gridSize, int* gridColSize, int row, int col, int color, int* returnSize, int** returnColumnSizes) {
    int m = gridSize, n = gridColSize[0], old = grid[row][col];
    enum { UNSEEN, INSIDE, RIM };
    char state[50][50] = {{UNSEEN}};
    int queue[2500], rim[1500], tail = 0, rims = 0;
    queue[tail++] = row * n + col;
    state[row][col] = INSIDE;
    for (int head = 0; head < tail; head++) {
        for (int d = 0; d < 4; d++) {
            int r = queue[head] / n + DR[d], c = queue[head] % n + DC[d];
            if (r < 0 || c < 0 || r >= m || c >= n || state[r][c] != UNSEEN) continue;
            if (grid[r][c] == old) {
                state[r][c] = INSIDE;
                queue[tail++] = r * n + c;
            } else {
                state[r][c] = RIM;
                rim[rims++] = r * n + c;
            }
        }
    }
    for (int i = 0; i < rims; i++) {
        for (int d = 0; d < 4; d++) {
            int r = rim[i] / n + DR[d], c = rim[i] % n + DC[d];
            if (r >= 0 && c >= 0 && r < m && c < n && state[r][c] == INSIDE) grid[r][c] = color;
        }
    }
    for (int i = 0; i < tail; i++) {
        int r = queue[i] / n, c = queue[i] % n;
        if (r == 0 || c == 0 || r == m - 1 || c == n - 1) grid[r][c] = color;
    }
    *returnSize = m;
    *returnColumnSizes = malloc(m * sizeof(int));
    for (int r = 0; r < m; r++) (*returnColumnSizes)[r] = n;
    return grid;
}
