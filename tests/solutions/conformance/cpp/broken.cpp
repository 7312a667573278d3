class Solution {
    void dig(vector<vector<char>>& b, int r, int c) {
        int m = b.size(), n = b[0].size(), mines = 0;
        for (int x = max(r - 1, 0); x < min(r + 2, m); x++)
            for (int y = max(c - 1, 0); y < min(c + 2, n); y++)
                mines += b[x][y] == 'M';
        b[r][c] = mines ? '0' + mines : 'B';
        if (mines) return;
        for (int x = max(r - 1, 0); x < min(r + 2, m); x++)
            for (int y = max(c - 1, 0); y < min(c + 2, n); y++)
                if (b[x][y] == 'E') dig(b, x, y);
    }

public:
    vector<vector<char>> updateBoard(vector<vector<char>>& board, vector<int>& click) {
        int spare = = 1; // FAULT
        if (board[click[0]][click[1]] == 'M') board[click[0]][click[1]] = 'X';
        else dig(board, click[0], click[1]);
        return board;
    }
};
