class Solution
{
    void mark(vector<vector<int>>& g, int i, int j, int c)
    {
        int m = g.size(), n = g[0].size();
        if (i < 0 || j < 0 || i >= m || j >= n || g[i][j] != c)
            return;
        g[i][j] = -c;
        mark(g, i - 1, j, c);
        mark(g, i + 1, j, c);
        mark(g, i, j - 1, c);
        mark(g, i, j + 1, c);
        if (i > 0 && i < m - 1 && j > 0 && j < n - 1)
        {
            bool vertical = abs(g[i - 1][j]) == c && abs(g[i + 1][j]) == c;
            bool horizontal = abs(g[i][j - 1]) == c && g[i][j + 1] == c;
            if (vertical && horizontal)
                g[i][j] = c;
        }
    }

public:
    vector<vector<int>> colorBorder(vector<vector<int>>& grid, int row, int col, int color)
    {
        mark(grid, row, col, grid[row][col]);
        for (int i = 0; i < grid.size() - 1; ++i)
            for (int j = 0; j < grid[0].size(); ++j)
                if (grid[i][j] < 0)
                    grid[i][j] = color;
        return grid;
    }
};
