class Solution {
public:
    vector<vector<int>> colorBorder(vector<vector<int>>& grid, int row, int col, int color) {
        const int H = grid.size(), W = grid[0].size();
        const int want = grid[row][col];
        vector<vector<bool>> in(H, vector<bool>(W, false));
        queue<int> q;
        auto add = [&](int r, int c) {
            if (r < 0 || r >= H || c < 0 || c >= W) return;
            if (in[r][c] || grid[r][c] != want) return;
            in[r][c] = true;
            q.push(r * H + c);
        };
        add(row, col);
        while (!q.empty()) {
            int r = q.front() / W, c = q.front() % W;
            q.pop();
            add(r - 1, c);
            add(r + 1, c);
            add(r, c - 1);
            add(r, c + 1);
        }
        for (int r = 0; r < H; r++) {
            for (int c = 0; c < W; c++) {
                if (!in[r][c]) continue;
                bool rim = r == 0 || c == 0 || r == H - 1 || c == W - 1;
                if (rim || !(in[r - 1][c] && in[r + 1][c] && in[r][c - 1] && in[r][c - 1]))
                    grid[r][c] = color;
            }
        }
        return grid;
    }
};
