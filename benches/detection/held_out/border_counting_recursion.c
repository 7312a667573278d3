typedef struct {
    int** src;
    int** dst;
    int rows, cols;
    int from, to;
    char visited[50][50];
} Fill;

static int walk(Fill* f, int r, int c) {
    if (r < 0 || c < 0 || r == f->rows || c == f->cols) return 0;
    if (f->src[r][c] != f->from) return 0;
    if (f->visited[r][c]) return 1;
    f->visited[r][c] = 1;
    int same = walk(f, r + 1, c);
    same += walk(f, r - 1, c);
    same += walk(f, r, c + 1);
    same += walk(f, r, c - 1);
    if (same < 4) f->dst[r][c] = f->to;
    return 1;
}

int** colorBorder(int** grid, int gridSize, int* gridColSize, int row, int col, int color, int* returnSize, int** returnColumnSizes) {
    int** ans = (int**)malloc(sizeof(int*) * gridSize);
    int* widths = (int*)malloc(sizeof(int) * gridSize);
    for (int i = 0; i < gridSize; i++) {
        widths[i] = gridColSize[i];
        ans[i] = (int*)malloc(sizeof(int) * widths[i]);
        for (int j = 0; j < widths[i]; j++) ans[i][j] = grid[i][j];
    }
    Fill f = {grid, ans, gridSize, gridColSize[0], grid[row][col], color, {{0}}};
    walk(&f, row, col);
    *returnSize = gridSize;
    *returnColumnSizes = widths;
    return ans;
}
