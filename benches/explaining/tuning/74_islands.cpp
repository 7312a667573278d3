class Solution {
public:
    bool land(vector<vector<char>>& grid, int r, int c) {
        if (r < 0 || c < 0 || r >= (int)grid.size() || c >= (int)grid[0].size())
            return false;
        return grid[r][c] == '1';
    }

    int numIslands(vector<vector<char>>& grid) {
        int islands = 0;
        for (int r = 0; r < (int)grid.size(); r++) {
            for (int c = 0; c < (int)grid[0].size(); c++) {
                if (!land(grid, r, c)) continue;
                bool joined = land(grid, r - 1, c) || land(grid, r, c - 1);
                if (!joined) islands++;
            }
        }
        return islands;
    }
};
