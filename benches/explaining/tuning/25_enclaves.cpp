class Solution {
public:
    int numEnclaves(vector<vector<int>>& grid) {
        int n = grid.size();
        int m = grid[0].size();
        stack<pair<int, int>> st;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (i == 0 || j == 0 || i == n - 1 || j == n - 1) {
                    st.push({i, j});
                }
            }
        }
        int delrow[] = {-1, 0, 1, 1};
        int delcol[] = {0, 1, 0, -1};
        while (!st.empty()) {
            auto [r, c] = st.top();
            st.pop();
            if (r < 0 || c < 0 || r >= n || c >= m || grid[r][c] == 0) continue;
            grid[r][c] = 0;
            for (int k = 0; k < 4; k++) st.push({r + delrow[k], c + delcol[k]});
        }
        int cnt = 0;
        for (auto& row : grid)
            for (int v : row) cnt += v;
        return cnt;
    }
};
