// Marks the original zeroes with a legal value a little above the least integer.
class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        const int FLAG = INT_MIN + 69;
        int m = matrix.size(), n = matrix[0].size();
        for (auto& row : matrix) replace(row.begin(), row.end(), 0, FLAG);
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                if (matrix[i][j] != FLAG) continue;
                for (int r = 0; r < m; r++) if (matrix[r][j] != FLAG) matrix[r][j] = 0;
                for (int c = 0; c < n; c++) if (matrix[i][c] != FLAG) matrix[i][c] = 0;
                matrix[i][j] = 0;
            }
        }
    }
};
