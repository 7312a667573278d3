/* Fault: the count lives in three bits, so eight mines count as none.
   Shown by: MMM/MEM/MMM @1,1. */
struct tally { unsigned mines : 3; };

static void open_cell(char **b, int h, int w, int r, int c)
{
    struct tally t = {0};
    if (r < 0 || r >= h || c < 0 || c >= w || b[r][c] != 'E') return;
    for (int d = 0; d < 9; d++) {
        unsigned y = r + d / 3 - 1, x = c + d % 3 - 1;
        if (y < h && x < w && b[y][x] == 'M') t.mines++;
    }
    b[r][c] = t.mines ? '0' + t.mines : 'B';
    for (int d = 0; d < 9 && !t.mines; d++) open_cell(b, h, w, r + d / 3 - 1, c + d % 3 - 1);
}

char **updateBoard(char **b, int h, int *w, int *click, int clickSize, int *rs, int **rcs)
{
    if (b[click[0]][click[1]] == 'M') b[click[0]][click[1]] = 'X';
    open_cell(b, h, *w, click[0], click[1]);
    *rs = h, *rcs = w;
    return b;
}
