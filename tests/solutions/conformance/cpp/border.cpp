class Solution {
    bool seen[50][50];
    int old, paint;

    int walk(vector<vector<int>>& g, int r, int c) {
        if (r < 0 || c < 0 || r >= (int)g.size() || c >= (int)g[0].size()) return 0;
        if (seen[r][c]) return 1;
        if (g[r][c] != old) return 0;
        seen[r][c] = true;
        if (walk(g, r - 1, c) + walk(g, r + 1, c) + walk(g, r, c - 1) + walk(g, r, c + 1) < 4) g[r][c] = paint;
        return 1;
    }

public:
    vector<vector<int>> colorBorder(vector<vector<int>>& grid, int row, int col, int color) {
        cout << "start " << row << " " << col << endl;
        memset(seen, 0, sizeof seen);
        old = grid[row][col];
        paint = color;
        walk(grid, row, col);
        return grid;
    }
};
