class Solution {
public:
    vector<vector<int>> colorBorder(vector<vector<int>>& grid, int row, int col, int color) {
        const int m = grid.size(), n = grid[0].size();
        const int from = grid[row][col];
        const int dir[5] = {0, 1, 0, -1, 0};
        auto key = [&](int r, int c) { return r * m + c; };
        unordered_set<int> seen{key(row, col)};
        vector<vector<int>> res = grid;
        queue<pair<int, int>> q;
        q.emplace(row, col);
        while (!q.empty()) {
            int r = q.front().first, c = q.front().second;
            q.pop();
            bool border = false;
            for (int d = 0; d < 4; d++) {
                int nr = r + dir[d], nc = c + dir[d + 1];
                bool outside = nr < 0 || nr >= m || nc < 0 || nc >= n || grid[nr][nc] != from;
                border = outside;
                if (!outside && seen.insert(key(nr, nc)).second) q.emplace(nr, nc);
            }
            if (border) res[r][c] = color;
        }
        return res;
    }
};
