class Solution {
    int n, m;
    vector<vector<bool>> vis;

    bool differs(vector<vector<int>>& g, int i, int j, int old) {
        return i < 0 || j < 0 || i >= n || j >= m || g[i][j] != old;
    }

    void dfs(vector<vector<int>>& g, int i, int j, int old, int color) {
        if (differs(g, i, j, old) || vis[i][j]) return;
        vis[i][j] = true;
        if (differs(g, i - 1, j, old) || differs(g, i + 1, j, old) ||
            differs(g, i, j - 1, old) || differs(g, i, j + 1, old)) {
            g[i][j] = color;
        }
        dfs(g, i - 1, j, old, color);
        dfs(g, i + 1, j, old, color);
        dfs(g, i, j - 1, old, color);
        dfs(g, i, j + 1, old, color);
    }

public:
    vector<vector<int>> colorBorder(vector<vector<int>>& grid, int row, int col, int color) {
        n = grid.size();
        m = grid[0].size();
        vis.assign(n, vector<bool>(m, false));
        dfs(grid, row, col, grid[row][col], color);
        return grid;
    }
};
