class Solution {
public:
    int dx[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
    int dy[8] = {-1, 0, 1, -1, 1, -1, 0, -1};

    bool isValid(vector<vector<char>>& b, int x, int y) {
        return x >= 0 && x < (int)b.size() && y >= 0 && y < (int)b.size();
    }

    void solve(vector<vector<char>>& b, int x, int y) {
        int mines = 0;
        for (int k = 0; k < 8; k++) {
            int nx = x + dx[k], ny = y + dy[k];
            if (isValid(b, nx, ny) && b[nx][ny] == 'M') mines++;
        }
        if (mines > 0) {
            b[x][y] = '0' + mines;
            return;
        }
        b[x][y] = 'B';
        for (int k = 0; k < 8; k++) {
            int nx = x + dx[k], ny = y + dy[k];
            if (isValid(b, nx, ny) && b[nx][ny] == 'E') solve(b, nx, ny);
        }
    }

    vector<vector<char>> updateBoard(vector<vector<char>>& board, vector<int>& click) {
        if (board[click[0]][click[1]] == 'M') {
            board[click[0]][click[1]] = 'X';
            return board;
        }
        solve(board, click[0], click[1]);
        return board;
    }
};
