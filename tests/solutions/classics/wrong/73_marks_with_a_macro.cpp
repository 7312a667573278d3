// Fault: the marker macro is a legal cell value, so such cells are zeroed.
#define OFFSET 1234
#define MARK (INT_MIN / 2 + OFFSET)

class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        int m = matrix.size(), n = matrix[0].size();
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                if (matrix[i][j] != 0) continue;
                for (int k = 0; k < m; k++) if (matrix[k][j]) matrix[k][j] = MARK;
                for (int k = 0; k < n; k++) if (matrix[i][k]) matrix[i][k] = MARK;
            }
        }
        for (auto& row : matrix) replace(row.begin(), row.end(), MARK, 0);
    }
};
