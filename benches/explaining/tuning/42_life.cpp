class Solution {
    int alive(const vector<vector<int>>& b, int r, int c) {
        int total = -b[r][c];
        for (int i = max(0, r - 1); i < min((int)b.size(), r + 2); ++i)
            for (int j = max(0, c - 1); j < min((int)b[0].size(), c + 2); ++j)
                total += b[i][j];
        return total;
    }

public:
    void gameOfLife(vector<vector<int>>& board) {
        for (int r = 0; r < (int)board.size(); ++r) {
            for (int c = 0; c < (int)board[0].size(); ++c) {
                int k = alive(board, r, c);
                if (k == 3) {
                    board[r][c] = 1;
                } else if (k != 2) {
                    board[r][c] = 0;
                }
            }
        }
    }
};
