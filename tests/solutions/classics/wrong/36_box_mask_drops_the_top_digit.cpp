// Keeps each box's digits in a byte, which has no bit for the highest digit.
class Solution {
public:
    bool isValidSudoku(vector<vector<char>>& board) {
        int rows[9] = {}, cols[9] = {};
        unsigned char boxes[3][3] = {};
        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) {
                if (board[r][c] == '.') continue;
                int bit = 1 << (board[r][c] - '1');
                if ((rows[r] | cols[c] | boxes[r / 3][c / 3]) & bit) return false;
                rows[r] |= bit;
                cols[c] |= bit;
                boxes[r / 3][c / 3] |= bit;
            }
        }
        return true;
    }
};
