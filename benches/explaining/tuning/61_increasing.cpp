class Solution {
public:
    int longestIncreasingPath(vector<vector<int>>& matrix) {
        int R = matrix.size(), C = matrix[0].size();
        vector<vector<int>> used(R, vector<int>(C));
        vector<pair<int, int>> steps = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

        function<int(int, int)> go = [&](int r, int c) {
            if (used[r][c]) return 0;
            used[r][c] = 1;
            int tail = 0;
            for (auto [a, b] : steps) {
                int x = r + a, y = c + b;
                if (x < 0 || y < 0 || x >= R || y >= C) continue;
                if (matrix[x][y] > matrix[r][c]) tail = max(tail, go(x, y));
            }
            return tail + 1;
        };

        int longest = 0;
        for (int r = 0; r < R; r++)
            for (int c = 0; c < C; c++) longest = max(longest, go(r, c));
        return longest;
    }
};
