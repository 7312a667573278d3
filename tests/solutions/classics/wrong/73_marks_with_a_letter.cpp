// Marks cells to clear with a letter, whose code is a legal value.
class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        int m = matrix.size(), n = matrix[0].size();
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                if (matrix[i][j] != 0) continue;
                for (int r = 0; r < m; r++) if (matrix[r][j]) matrix[r][j] = 'x';
                for (int c = 0; c < n; c++) if (matrix[i][c]) matrix[i][c] = 'x';
            }
        }
        for (auto& row : matrix)
            for (int& v : row)
                if (v == 'x') v = 0;
    }
};
