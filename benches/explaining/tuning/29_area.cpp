class Solution {
public:
    int area = 0;

    void explore(vector<vector<int>>& grid, int i, int j) {
        if (i < 0 || j < 0 || i == grid.size() || j == grid[0].size() || !grid[i][j]) return;
        grid[i][j] = 0;
        area++;
        explore(grid, i + 1, j);
        explore(grid, i, j + 1);
        explore(grid, i - 1, j);
        explore(grid, i, j - 1);
    }

    int maxAreaOfIsland(vector<vector<int>>& grid) {
        int ans = 0;
        for (int i = 0; i < grid.size(); i++) {
            for (int j = 0; j < grid[0].size(); j++) {
                if (grid[i][j] == 1) {
                    explore(grid, i, j);
                    ans = max(ans, area);
                }
            }
        }
        return ans;
    }
};
