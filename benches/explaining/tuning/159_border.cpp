class Solution {
    int n, m;
    vector<pair<int, int>> inner;

    void mark(vector<vector<int>>& g, int i, int j, int c) {
        g[i][j] = -c;
        int d[5] = {0, 1, 0, -1, 0};
        int same = 0;
        for (int t = 0; t < 4; ++t) {
            int a = i + d[t], b = j + d[t + 1];
            if (a < 0 || b < 0 || a >= n || b >= m) continue;
            if (abs(g[a][b]) == c) ++same;
            if (g[a][b] == c) mark(g, a, b, c);
        }
        if (same == 4) inner.push_back({i, j});
    }

public:
    vector<vector<int>> colorBorder(vector<vector<int>>& grid, int row, int col, int color) {
        n = grid.size();
        m = grid[0].size();
        inner.clear();
        int start = grid[row][col];
        mark(grid, row, col, start);
        for (auto& line : grid)
            for (int& v : line)
                if (v < 0) v = color;
        return grid;
    }
};
