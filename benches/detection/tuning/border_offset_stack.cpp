class Solution {
public:
    vector<vector<int>> colorBorder(vector<vector<int>>& grid, int row, int col, int color) {
        const int m = grid.size(), n = grid[0].size();
        const int old = grid[row][col];
        const pair<int, int> moves[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        stack<pair<int, int>> todo;
        todo.push({row, col});
        grid[row][col] += 1000;
        while (!todo.empty()) {
            auto [r, c] = todo.top();
            todo.pop();
            int inside = 0;
            for (auto [dr, dc] : moves) {
                int x = r + dr, y = c + dc;
                if (x < 0 || y < 0 || x >= m || y >= n) continue;
                if (grid[x][y] == old) {
                    grid[x][y] += 1000;
                    todo.push({x, y});
                }
                if (grid[x][y] > 1000) ++inside;
            }
            if (inside != 4) grid[r][c] += 1000;
        }
        for (auto& line : grid) {
            for (int& value : line) {
                if (value > 2000) value = color;
                else if (value > 1000) value -= 1000;
            }
        }
        return grid;
    }
};
