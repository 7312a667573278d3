class Solution {
public:
    int longestIncreasingPath(vector<vector<int>>& a) {
        int n = a.size(), m = a[0].size();
        vector<vector<int>> len(n, vector<int>(m, 1));
        const vector<pair<int, int>> moves{{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
        int ans = 1;
        for (int i = 0; i < n; ++i) {
            for (int j = 0; j < m; ++j) {
                for (auto [di, dj] : moves) {
                    int x = i + di, y = j + dj;
                    if (x < 0 || x >= n || y < 0 || y >= m) continue;
                    if (a[x][y] < a[i][j]) {
                        len[i][j] = max(len[i][j], len[x][y] + 1);
                    }
                }
                ans = max(ans, len[i][j]);
            }
        }
        return ans;
    }
};
