class Solution {
public:
    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        int n = grid.size();
        if (grid[0][0] || grid[n - 1][n - 1]) return -1;
        queue<array<int, 2>> q;
        q.push({0, 0});
        grid[0][0] = 1;
        int length = 0;
        while (!q.empty()) {
            for (int k = 0; k < q.size(); k++) {
                auto [x, y] = q.front();
                q.pop();
                if (x == n - 1 && y == n - 1) return length;
                for (int a = max(x - 1, 0); a <= min(x + 1, n - 1); a++) {
                    for (int b = max(y - 1, 0); b <= min(y + 1, n - 1); b++) {
                        if (grid[a][b] == 0) {
                            grid[a][b] = 1;
                            q.push({a, b});
                        }
                    }
                }
            }
            length++;
        }
        return -1;
    }
};
