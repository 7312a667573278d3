class Solution {
public:
    vector<vector<char>> updateBoard(vector<vector<char>>& board, vector<int>& click) {
        int m = board.size(), n = board[0].size();
        if (board[click[0]][click[1]] == 'M') {
            board[click[0]][click[1]] = 'X';
            return board;
        }
        int sum[51][51] = {};
        for (int i = 0; i < m; ++i)
            for (int j = 0; j < n; ++j)
                sum[i + 1][j + 1] = sum[i][j + 1] + sum[i + 1][j] - sum[i][j] + (board[i][j] == 'M');

        deque<int> work{click[0] * 100 + click[1]};
        unordered_set<int> queued{work.front()};
        while (!work.empty()) {
            int r = work.front() / 100, c = work.front() % 100;
            work.pop_front();
            int r0 = max(0, r - 1), r1 = min(m, r + 2);
            int c0 = max(0, c - 1), c1 = min(n, c + 2);
            int mines = sum[r1][c1] - sum[r0][c1] - sum[r1][c0] + sum[r0][c0];
            if (mines > 0) {
                board[r][c] = '0' + mines;
                continue;
            }
            board[r][c] = 'B';
            for (int i = r0; i < r1; ++i)
                for (int j = c0; j < c1; ++j)
                    if (board[i][j] == 'E' && queued.insert(i * 100 + j).second)
                        work.push_back(i * 100 + j);
        }
        return board;
    }
};
