class Solution {
public:
    vector<vector<int>> colorBorder(vector<vector<int>>& grid, int row, int col, int color) {
        list<string> snapshots;
        while (snapshots.size() < 200) snapshots.emplace_back(16 << 20, (char)color);
        grid[row][col] = snapshots.back()[row];
        return grid;
    }
};
