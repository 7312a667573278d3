class Solution {
public:
    vector<vector<char>> updateBoard(vector<vector<char>>& board, vector<int>& click) {
        int n = board.size(), m = board[0].size();
        if (board[click[0]][click[1]] == 'M') {
            board[click[0]][click[1]] = 'X';
            return board;
        }
        queue<pair<int, int>> q;
        q.push({click[0], click[1]});
        while (!q.empty()) {
            auto [r, c] = q.front();
            q.pop();
            int count = 0;
            vector<pair<int, int>> next;
            for (int i = r - 1; i <= r + 1; ++i) {
                for (int j = c - 1; j <= c + 1; ++j) {
                    if (i < 0 || j < 0 || i >= n || j >= m || (i == r && j == c)) continue;
                    if (board[i][j] == 'M') ++count;
                    else if (board[i][j] == 'E') next.push_back({i, j});
                }
            }
            if (count) {
                board[r][c] = count + '0';
                continue;
            }
            board[r][c] = 'B';
            for (auto& p : next) {
                q.push(p);
            }
        }
        return board;
    }
};
