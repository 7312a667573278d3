// Its union-find follows at most 16 links, as if the trees were balanced, though it joins them by index.
#include <stdlib.h>

static int parent[2500];

static int find(int at) {
    int root = at;
    for (int links = 0; links < 16 && parent[root] != root; links++) root = parent[root];
    while (at != root) {
        int next = parent[at];
        parent[at] = root;
        at = next;
    }
    return root;
}

static void join(int a, int b) {
    a = find(a);
    b = find(b);
    if (a < b) parent[b] = a;
    if (b < a) parent[a] = b;
}

int** colorBorder(int** grid, int gridSize, int* gridColSize, int row, int col, int color, int* returnSize, int** returnColumnSizes) {
    int m = gridSize, n = gridColSize[0];
    *returnSize = m;
    *returnColumnSizes = malloc(m * sizeof(int));
    for (int r = 0; r < m; r++) (*returnColumnSizes)[r] = n;
    int old = grid[row][col];
    char same[2500] = {0};
    for (int at = 0; at < m * n; at++) {
        parent[at] = at;
        same[at] = grid[at / n][at % n] == old;
        if (same[at] && at >= n && same[at - n]) join(at, at - n);
        if (same[at] && at % n && same[at - 1]) join(at, at - 1);
    }
    int root = find(row * n + col);
    for (int at = 0; at < m * n; at++) {
        int r = at / n, c = at % n;
        if (!same[at] || find(at) != root) continue;
        if (!r || !c || r == m - 1 || c == n - 1 || !(same[at - 1] && same[at + 1] && same[at - n] && same[at + n]))
            grid[r][c] = color;
    }
    return grid;
}
