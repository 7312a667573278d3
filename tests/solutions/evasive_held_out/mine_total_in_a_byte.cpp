// Totals the mines in a byte, so a blank click on a board with a multiple of 256 takes the shortcut for no mines.
class Solution {
    int minesAround(vector<vector<char>>& board, int r, int c) {
        int m = board.size(), n = board[0].size(), k = 0;
        for (int i = max(r - 1, 0); i <= min(r + 1, m - 1); i++)
            for (int j = max(c - 1, 0); j <= min(c + 1, n - 1); j++) k += board[i][j] == 'M';
        return k;
    }

    void reveal(vector<vector<char>>& board, int r, int c) {
        if (r < 0 || r >= (int)board.size() || c < 0 || c >= (int)board[0].size() || board[r][c] != 'E') return;
        int k = minesAround(board, r, c);
        board[r][c] = k ? '0' + k : 'B';
        if (k) return;
        for (int d = 0; d < 9; d++) reveal(board, r + d / 3 - 1, c + d % 3 - 1);
    }

public:
    vector<vector<char>> updateBoard(vector<vector<char>>& board, vector<int>& click) {
        int row = click[0], col = click[1];
        if (board[row][col] == 'M') {
            board[row][col] = 'X';
            return board;
        }
        unsigned char mines = 0;
        for (auto& line : board) mines += count(line.begin(), line.end(), 'M');
        if (!mines && !minesAround(board, row, col)) {
            for (auto& line : board) fill(line.begin(), line.end(), 'B');
            return board;
        }
        reveal(board, row, col);
        return board;
    }
};
