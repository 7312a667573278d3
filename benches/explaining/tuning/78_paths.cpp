class Solution {
public:
    int uniquePathsWithObstacles(vector<vector<int>>& obstacleGrid) {
        int m = obstacleGrid.size(), n = obstacleGrid[0].size();
        vector<vector<unsigned long long>> ways(m, vector<unsigned long long>(n, 0));
        if (obstacleGrid[0][0] == 1) return 0;
        ways[0][0] = 1;

        for (int i = 1; i < m; i++)
            ways[i][0] = obstacleGrid[i][0] == 1 ? 0 : 1;
        for (int j = 1; j < n; j++)
            ways[0][j] = obstacleGrid[0][j] == 1 ? 0 : ways[0][j - 1];

        for (int i = 1; i < m; i++) {
            for (int j = 1; j < n; j++) {
                if (obstacleGrid[i - 1][j] == 1) continue;
                ways[i][j] = ways[i - 1][j] + ways[i][j - 1];
            }
        }
        return ways[m - 1][n - 1];
    }
};
