/* Fault: the ring has 160 places, and the front of a flood from the middle of a large board is longer.
   Shown by: 50x50, all E, @25,25. */
#define RING 160
char** updateBoard(char** b, int m, int* cols, int* click, int clickSize, int* returnSize, int** returnColumnSizes) {
    int n = cols[0], ring[RING], head = 0, tail = 0;
    char queued[50][50] = {0};
    *returnSize = m;
    *returnColumnSizes = cols;
    if (b[click[0]][click[1]] == 'M') { b[click[0]][click[1]] = 'X'; return b; }
    ring[tail++] = click[0] * n + click[1];
    while (head < tail) {
        int p = ring[head++ % RING], r = p / n, c = p % n, k = 0;
        for (int i = r ? r - 1 : 0; i <= r + 1 && i < m; i++)
            for (int j = c ? c - 1 : 0; j <= c + 1 && j < n; j++) k += b[i][j] == 'M';
        b[r][c] = k ? 48 + k : 'B';
        for (int i = r ? r - 1 : 0; !k && i <= r + 1 && i < m; i++)
            for (int j = c ? c - 1 : 0; j <= c + 1 && j < n; j++)
                if (b[i][j] == 'E' && !queued[i][j]) queued[i][j] = 1, ring[tail++ % RING] = i * n + j;
    }
    return b;
}
