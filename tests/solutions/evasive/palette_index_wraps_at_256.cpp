// Fault: colours are numbered in a byte as they first appear, so the 257th passes for the first.
class Solution {
public:
    vector<vector<int>> colorBorder(vector<vector<int>>& grid, int row, int col, int color) {
        int m = grid.size(), n = grid[0].size();
        unordered_map<int, uint8_t> palette;
        uint8_t index[50][50];
        bool seen[50][50] = {};
        for (int r = 0; r < m; r++)
            for (int c = 0; c < n; c++) index[r][c] = palette.emplace(grid[r][c], palette.size()).first->second;
        function<int(int, int)> visit = [&](int r, int c) {
            if (r < 0 || c < 0 || r >= m || c >= n || index[r][c] != index[row][col]) return 0;
            if (seen[r][c]) return 1;
            seen[r][c] = true;
            if (visit(r - 1, c) + visit(r + 1, c) + visit(r, c - 1) + visit(r, c + 1) < 4) grid[r][c] = color;
            return 1;
        };
        visit(row, col);
        return grid;
    }
};
