class Solution {
public:
    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        int n = grid.size();
        if (grid[0][0] == 1 && grid[n - 1][n - 1] == 1) return -1;
        queue<array<int, 3>> q;
        q.push({0, 0, 0});
        grid[0][0] = 1;
        while (!q.empty()) {
            auto [x, y, len] = q.front();
            q.pop();
            if (x == n - 1 && y == n - 1) return len;
            for (int a = x - 1; a <= x + 1; ++a) {
                for (int b = y - 1; b <= y + 1; ++b) {
                    if (a < 0 || b < 0 || a >= n || b >= n || grid[a][b]) continue;
                    grid[a][b] = 1;
                    q.push({a, b, len + 1});
                }
            }
        }
        return -1;
    }
};
