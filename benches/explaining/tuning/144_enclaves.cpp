class Solution {
    bool escapes = false;

    int sink(vector<vector<int>>& land, int r, int c) {
        if (r < 0 || c < 0 || r >= (int)land.size() || c >= (int)land[0].size()) {
            escapes = true;
            return 0;
        }
        if (land[r][c] == 0) return 0;
        land[r][c] = 0;
        return 1 + sink(land, r + 1, c) + sink(land, r - 1, c)
                 + sink(land, r, c + 1) + sink(land, r, c - 1);
    }

public:
    int numEnclaves(vector<vector<int>>& grid) {
        int trapped = 0;
        for (int r = 0; r < (int)grid.size(); r++) {
            for (int c = 0; c < (int)grid[0].size(); c++) {
                if (grid[r][c] == 1) {
                    int cells = sink(grid, r, c);
                    if (!escapes) trapped += cells;
                }
            }
        }
        return trapped;
    }
};
