class Solution {
public:
    int maximalSquare(vector<vector<char>>& matrix) {
        int rows = matrix.size();
        int cols = matrix[0].size();
        vector<vector<int>> side(rows + 1, vector<int>(cols + 1, 0));
        int best = 0;
        for (int i = 1; i <= rows; i++) {
            for (int j = 1; j <= cols; j++) {
                if (matrix[i - 1][j - 1] == '1') {
                    side[i][j] = 1 + min(side[i - 1][j], side[i][j - 1]);
                    best = max(best, side[i][j]);
                }
            }
        }
        return best;
    }
};
