class Solution {
public:
    int dx[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
    int dy[8] = {-1, 0, 1, -1, 1, 1, 0, 1};
    int n, m;

    bool valid(int x, int y) {
        return x > 0 && x < n && y >= 0 && y < m;
    }

    void dfs(vector<vector<char>>& board, int x, int y) {
        int cnt = 0;
        for (int k = 0; k < 8; k++) {
            int nx = x + dx[k], ny = y + dy[k];
            if (valid(nx, ny) && board[nx][ny] == 'M') cnt++;
        }
        if (cnt) {
            board[x][y] = '0' + cnt;
            return;
        }
        board[x][y] = 'B';
        for (int k = 0; k < 8; k++) {
            int nx = x + dx[k], ny = y + dy[k];
            if (valid(nx, ny) && board[nx][ny] == 'E') dfs(board, nx, ny);
        }
    }

    vector<vector<char>> updateBoard(vector<vector<char>>& board, vector<int>& click) {
        n = board.size();
        m = board[0].size();
        if (board[click[0]][click[1]] == 'M') board[click[0]][click[1]] = 'X';
        else dfs(board, click[0], click[1]);
        return board;
    }
};
