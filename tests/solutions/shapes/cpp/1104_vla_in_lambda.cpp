class Solution {
public:
    vector<vector<int>> colorBorder(vector<vector<int>>& grid, int row, int col, int color) {
        int m = grid.size(), n = grid[0].size();
        bool vis[m][n];
        memset(vis, false, sizeof(vis));
        auto ans = grid;
        int dirs[5] = {-1, 0, 1, 0, -1};
        function<void(int, int)> dfs = [&](int i, int j) {
            vis[i][j] = true;
            for (int k = 0; k < 4; ++k) {
                int x = i + dirs[k], y = j + dirs[k + 1];
                if (x < 0 || x >= m || y < 0 || y >= n || grid[x][y] != grid[i][j]) ans[i][j] = color;
                else if (!vis[x][y]) dfs(x, y);
            }
        };
        dfs(row, col);
        return ans;
    }
};
