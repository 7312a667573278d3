// Fault: the padded copy holds bytes, so colours that differ by a multiple of 256 look the same.
// Shown by: [[1,257]] @0,0 paint 3.
class Solution {
    uint8_t shade[52][52] = {}, real[52][52] = {}, seen[52][52] = {};
    void go(vector<vector<int>>& g, int r, int c, int color) {
        static const int d[] = {0, 1, 0, -1, 0};
        seen[r][c] = 1;
        for (int k = 0; k < 4; k++) {
            int x = r + d[k], y = c + d[k + 1];
            if (!real[x][y] || shade[x][y] != shade[r][c]) g[r - 1][c - 1] = color;
            else if (!seen[x][y]) go(g, x, y, color);
        }
    }
public:
    vector<vector<int>> colorBorder(vector<vector<int>>& grid, int row, int col, int color) {
        for (size_t i = 0; i < grid.size(); i++)
            for (size_t j = 0; j < grid[i].size(); j++) shade[i + 1][j + 1] = grid[i][j], real[i + 1][j + 1] = 1;
        go(grid, row + 1, col + 1, color);
        return grid;
    }
};
