class Solution {
public:
    int dx[8] = {1, -1, 0, 0, 1, 1, -1, -1};
    int dy[8] = {0, 0, 1, -1, 1, -1, 1, -1};

    bool ok(vector<vector<char>>& b, int x, int y) {
        return x >= 0 && y >= 0 && x < b.size() && y < b.size();
    }

    void solve(vector<vector<char>>& b, int x, int y) {
        int cnt = 0;
        for (int k = 0; k < 8; k++) {
            int nx = x + dx[k], ny = y + dy[k];
            if (ok(b, nx, ny) && b[nx][ny] == 'M') cnt++;
        }
        if (cnt) {
            b[x][y] = '0' + cnt;
            return;
        }
        b[x][y] = 'B';
        for (int k = 0; k < 4; k++) {
            int nx = x + dx[k], ny = y + dy[k];
            if (ok(b, nx, ny) && b[nx][ny] == 'E') solve(b, nx, ny);
        }
    }

    vector<vector<char>> updateBoard(vector<vector<char>>& board, vector<int>& click) {
        if (board[click[0]][click[1]] == 'M') board[click[0]][click[1]] = 'X';
        else solve(board, click[0], click[1]);
        return board;
    }
};
