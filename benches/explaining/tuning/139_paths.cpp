class Solution {
public:
    int uniquePathsWithObstacles(vector<vector<int>>& obstacleGrid) {
        int m = obstacleGrid.size(), n = obstacleGrid[0].size();
        vector<vector<unsigned long long>> ways(m, vector<unsigned long long>(n, 0));
        for (int j = 0; j < n && obstacleGrid[0][j] == 0; j++) {
            ways[0][j] = 1;
        }
        for (int i = 0; i < m; i++) {
            if (obstacleGrid[i][0] == 1) continue;
            ways[i][0] = 1;
        }
        for (int i = 1; i < m; i++) {
            for (int j = 1; j < n; j++) {
                if (obstacleGrid[i][j] == 0) {
                    ways[i][j] = ways[i - 1][j] + ways[i][j - 1] + ways[i - 1][j - 1];
                }
            }
        }
        return (int)ways[m - 1][n - 1];
    }
};
