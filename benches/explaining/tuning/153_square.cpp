class Solution {
public:
    int maximalSquare(vector<vector<char>>& matrix) {
        int rows = matrix.size(), cols = matrix[0].size();
        vector<int> dp(cols + 1, 0);
        int side = 0;
        for (int i = 0; i < rows; i++) {
            int diag = 0;
            for (int j = 1; j <= cols; j++) {
                int above = dp[j];
                if (matrix[i][j - 1] == '1') {
                    dp[j] = min({above, dp[j - 1], diag}) + 1;
                    side = max(side, dp[j]);
                }
                diag = above;
            }
        }
        return side;
    }
};
