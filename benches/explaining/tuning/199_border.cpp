class Solution {
    void dfs(vector<vector<int>>& g, int r, int c, int cl) {
        if (r < 0 || c < 0 || r >= g.size() || c >= g[0].size() || g[r][c] != cl)
            return;
        g[r][c] = -cl;
        dfs(g, r - 1, c, cl);
        dfs(g, r + 1, c, cl);
        dfs(g, r, c - 1, cl);
        dfs(g, r, c + 1, cl);
    }
public:
    vector<vector<int>> colorBorder(vector<vector<int>>& grid, int row, int col, int color) {
        dfs(grid, row, col, grid[row][col]);
        for (auto& line : grid)
            for (int& v : line)
                if (v < 0) v = color;
        return grid;
    }
};
