class Solution {
public:
    int uniquePathsWithObstacles(vector<vector<int>>& obstacleGrid) {
        int m = obstacleGrid.size(), n = obstacleGrid[0].size();
        vector<vector<unsigned long long>> ways(m, vector<unsigned long long>(n));
        ways[0][0] = 1;

        // first column
        for (int i = 1; i < m; ++i)
            ways[i][0] = obstacleGrid[i][0] ? 0 : ways[i - 1][0];

        // first row
        for (int j = 1; j < n; ++j)
            ways[0][j] = obstacleGrid[0][j] ? 0 : 1;

        for (int i = 1; i < m; ++i) {
            for (int j = 1; j < n; ++j) {
                if (obstacleGrid[i][j]) continue;
                ways[i][j] = ways[i - 1][j] + ways[i][j - 1];
            }
        }
        return ways[m - 1][n - 1];
    }
};
