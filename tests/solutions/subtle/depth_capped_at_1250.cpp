// Fault: the search gives up below a depth of half the largest grid.
// Shown by: a 50x50 serpentine one cell wide (about 1275 cells), started at one end.
class Solution {
    static constexpr int kMaxDepth = 50 * 50 / 2;
    vector<vector<int>> in, out;
    bitset<2500> seen;
    bool same(size_t r, size_t c, int v) { return r < in.size() && c < in[0].size() && in[r][c] == v; }
    void dfs(int r, int c, int color, int depth) {
        if (depth > kMaxDepth || seen[r * 50 + c]) return;
        seen[r * 50 + c] = true;
        for (auto [x, y] : {pair{r, c + 1}, pair{r + 1, c}, pair{r, c - 1}, pair{r - 1, c}}) {
            if (same(x, y, in[r][c])) dfs(x, y, color, depth + 1);
            else out[r][c] = color;
        }
    }
public:
    vector<vector<int>> colorBorder(vector<vector<int>>& grid, int row, int col, int color) {
        in = out = grid;
        dfs(row, col, color, 0);
        return out;
    }
};
