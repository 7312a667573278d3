class Solution {
public:
    int uniquePathsWithObstacles(vector<vector<int>>& obstacleGrid) {
        const int w = obstacleGrid[0].size();
        vector<unsigned long long> ways(w, 0);
        ways[0] = obstacleGrid[0][0] == 0;
        for (const auto& row : obstacleGrid) {
            for (int j = 0; j < w; ++j) {
                if (row[j] == 1) {
                    continue;
                }
                if (j > 0) {
                    ways[j] += ways[j - 1];
                }
            }
        }
        return ways[w - 1];
    }
};
