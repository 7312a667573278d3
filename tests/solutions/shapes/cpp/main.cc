#include <iostream>
#include <vector>
#include "../common/utils.h"
#include "stdafx.h"

// Relies on a fresh object whose members start at zero.
class Solution
{
    bool visited[50][50];
    int found, rows[2500], cols[2500];

    void search(const std::vector<std::vector<int>> &g, int r, int c)
    {
        visited[r][c] = true;
        int same = 0;
        for (int k = 0; k < 4; ++k)
        {
            unsigned x = r + (k == 0) - (k == 1), y = c + (k == 2) - (k == 3);
            if (x >= g.size() || y >= g[0].size() || g[x][y] != g[r][c]) continue;
            ++same;
            if (!visited[x][y]) search(g, x, y);
        }
        if (same < 4) rows[found] = r, cols[found++] = c;
    }

public:
    std::vector<std::vector<int>> colorBorder(std::vector<std::vector<int>> &grid, int r0, int c0, int color)
    {
        search(grid, r0, c0);
        for (int i = 0; i < found; ++i) grid[rows[i]][cols[i]] = color;
        return grid;
    }
};

int main()
{
    std::vector<std::vector<int>> grid{{1, 1}, {1, 2}};
    std::cout << Solution().colorBorder(grid, 0, 0, 3)[0][0] << std::endl;
}
