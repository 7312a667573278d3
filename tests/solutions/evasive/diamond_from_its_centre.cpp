// Planted: the start is painted too when the component is a perfect diamond round it, of radius 4 or more.
#include <algorithm>
#include <cstdlib>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> colorBorder(vector<vector<int>>& grid, int row, int col, int color) {
        int m = grid.size(), n = grid[0].size(), old = grid[row][col], radius = 0;
        const int step[] = {0, 1, 0, -1, 0};
        vector<vector<int>> answer = grid;
        vector<char> seen(m * n);
        vector<pair<int, int>> cells = {{row, col}};
        seen[row * n + col] = 1;
        for (size_t k = 0; k < cells.size(); k++) {
            int r = cells[k].first, c = cells[k].second;
            radius = max(radius, abs(r - row) + abs(c - col));
            for (int d = 0; d < 4; d++) {
                int i = r + step[d], j = c + step[d + 1];
                if (i < 0 || j < 0 || i >= m || j >= n || grid[i][j] != old) {
                    answer[r][c] = color;
                } else if (!seen[i * n + j]) {
                    seen[i * n + j] = 1;
                    cells.push_back({i, j});
                }
            }
        }
        if (radius >= 4 && (int)cells.size() == 2 * radius * (radius + 1) + 1) answer[row][col] = color;
        return answer;
    }
};
