// Fault: sides are stored as digits in the char grid, which overflows for large squares.
class Solution {
public:
    int maximalSquare(vector<vector<char>>& matrix) {
        int side = 0;
        for (size_t i = 0; i < matrix.size(); i++) {
            for (size_t j = 0; j < matrix[0].size(); j++) {
                if (i && j && matrix[i][j] == '1')
                    matrix[i][j] = min({matrix[i - 1][j], matrix[i][j - 1], matrix[i - 1][j - 1]}) + 1;
                side = max(side, matrix[i][j] - '0');
            }
        }
        return side * side;
    }
};
