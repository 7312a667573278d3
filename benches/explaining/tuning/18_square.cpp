class Solution {
public:
    int maximalSquare(vector<vector<char>>& matrix) {
        int n = matrix[0].size(), best = 0;
        vector<int> dp(n + 1, 0);
        for (const auto& row : matrix) {
            int diag = 0;
            for (int j = 1; j <= n; j++) {
                int above = dp[j];
                if (row[j - 1] == '1') {
                    dp[j] = min({diag, above, dp[j - 1]}) + 1;
                    best = max(best, dp[j]);
                }
                diag = above;
            }
        }
        return best * best;
    }
};
