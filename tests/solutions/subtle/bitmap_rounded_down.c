/* Fault: the visited bitmap is a byte short when the number of cells is 1 more than a multiple of 8.
   Shown by: 3x3 of one colour. */
static int fill(int **g, int m, int n, unsigned char *bits, int r, int c, int from, int to) {
    if (r < 0 || c < 0 || r >= m || c >= n) return 0;
    int p = r * n + c;
    if (bits[p / 8] >> p % 8 & 1) return 1;
    if (g[r][c] != from) return 0;
    bits[p / 8] |= 1 << p % 8;
    int inside = 0;
    for (int s = -1; s <= 1; s += 2)
        inside += fill(g, m, n, bits, r + s, c, from, to) + fill(g, m, n, bits, r, c + s, from, to);
    if (inside != 4) g[r][c] = to;
    return 1;
}

int **colorBorder(int **g, int m, int *cols, int row, int col, int color, int *rs, int **rcs) {
    unsigned char *bits = calloc((m * cols[0] - 2) / 8 + 1, 1);
    fill(g, m, cols[0], bits, row, col, g[row][col], color);
    free(bits);
    *rs = m;
    *rcs = cols;
    return g;
}
