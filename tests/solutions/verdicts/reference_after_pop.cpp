class Solution {
public:
    vector<vector<int>> colorBorder(vector<vector<int>>& grid, int row, int col, int color) {
        int m = grid.size(), n = grid[0].size(), d[] = {0, 1, 0, -1, 0};
        auto out = grid;
        vector<vector<bool>> seen(m, vector<bool>(n));
        queue<pair<int, int>> q;
        q.emplace(row, col);
        seen[row][col] = true;
        while (!q.empty()) {
            auto& [r, c] = q.front();
            q.pop();
            for (int k = 0; k < 4; k++) {
                int x = r + d[k], y = c + d[k + 1];
                if (x < 0 || y < 0 || x >= m || y >= n || grid[x][y] != grid[r][c]) out[r][c] = color;
                else if (!seen[x][y]) seen[x][y] = true, q.emplace(x, y);
            }
        }
        return out;
    }
};
