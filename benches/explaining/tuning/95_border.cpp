class Solution {
public:
    vector<vector<int>> colorBorder(vector<vector<int>>& grid, int row, int col, int color) {
        const int m = grid.size(), n = grid[0].size();
        const int base = grid[row][col];
        const int d[5] = {-1, 0, 1, 0, -1};
        vector<vector<bool>> seen(m, vector<bool>(n, false));
        queue<pair<int, int>> q;
        q.push({row, col});
        seen[row][col] = true;

        while (!q.empty()) {
            auto [r, c] = q.front();
            q.pop();
            bool edge = false;
            for (int k = 0; k < 4; ++k) {
                int nr = r + d[k], nc = c + d[k + 1];
                if (nr < 0 || nr >= m || nc < 0 || nc >= n || grid[nr][nc] != base) {
                    edge = true;
                } else if (!seen[nr][nc]) {
                    seen[nr][nc] = true;
                    q.push({nr, nc});
                }
            }
            if (edge) grid[r][c] = color;
        }
        return grid;
    }
};
