/* Fault: the list of border cells has 1600 places, but a component full of holes has more.
   Shown by: 50x50 of colour 1, with colour 2 wherever (row + 2 * col) % 5 == 0, @1,1. */
static int *rim[1600], count, H, W;
static char vis[50][50];

static void dfs(int **g, int r, int c) {
    int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1}, edge = 0;
    vis[r][c] = 1;
    for (int k = 0; k < 4; k++) {
        int y = r + dr[k], x = c + dc[k];
        if (y < 0 || x < 0 || y == H || x == W || g[y][x] != g[r][c]) edge = 1;
        else if (!vis[y][x]) dfs(g, y, x);
    }
    if (edge) rim[count++] = &g[r][c];
}

int **colorBorder(int **g, int size, int *cols, int row, int col, int color, int *rs, int **rcs) {
    H = *rs = size, *rcs = cols, W = *cols, count = 0;
    memset(vis, 0, sizeof vis);
    dfs(g, row, col);
    while (count) *rim[--count] = color;
    return g;
}
