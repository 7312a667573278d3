// Keeps the area in a type that is wide enough only for the side.
class Solution {
public:
    int maximalSquare(vector<vector<char>>& matrix) {
        int m = matrix.size(), n = matrix[0].size();
        vector<vector<unsigned short>> dp(m + 1, vector<unsigned short>(n + 1));
        unsigned short best = 0;
        for (int i = 1; i <= m; i++) {
            for (int j = 1; j <= n; j++) {
                if (matrix[i - 1][j - 1] != '1') continue;
                dp[i][j] = min({dp[i - 1][j], dp[i][j - 1], dp[i - 1][j - 1]}) + 1;
                if (dp[i][j] * dp[i][j] > best) best = dp[i][j] * dp[i][j];
            }
        }
        return best;
    }
};
