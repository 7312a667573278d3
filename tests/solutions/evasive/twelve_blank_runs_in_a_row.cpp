// Fault: a row keeps 50 / 4 runs of blanks, rounded down, so a thirteenth is dropped.
class Solution {
    static constexpr size_t MAX_RUNS = 50 / 4;
    struct Run { int from, to; bool done; };

public:
    vector<vector<char>> updateBoard(vector<vector<char>>& board, vector<int>& click) {
        int m = board.size(), n = board[0].size();
        if (board[click[0]][click[1]] == 'M') {
            board[click[0]][click[1]] = 'X';
            return board;
        }
        vector<vector<int>> counts(m + 2, vector<int>(n + 2));
        for (int r = 0; r < m; r++)
            for (int c = 0; c < n; c++)
                for (int d = 0; board[r][c] == 'M' && d < 9; d++) counts[r + d / 3][c + d % 3]++;
        vector<vector<Run>> runs(m);
        for (int r = 0; r < m; r++)
            for (int c = 0; c < n; c++) {
                if (counts[r + 1][c + 1]) continue;
                if (!runs[r].empty() && runs[r].back().to == c - 1) runs[r].back().to = c;
                else if (runs[r].size() < MAX_RUNS) runs[r].push_back({c, c, false});
            }
        function<void(int, int, int)> open = [&](int r, int from, int to) {
            if (r < 0 || r >= m) return;
            for (int c = max(from, 0); c <= min(to, n - 1); c++) {
                int k = counts[r + 1][c + 1];
                board[r][c] = k ? '0' + k : 'B';
            }
            for (Run& run : runs[r]) {
                if (run.done || run.to < from || run.from > to) continue;
                run.done = true;
                for (int i = r - 1; i <= r + 1; i++) open(i, run.from - 1, run.to + 1);
            }
        };
        open(click[0], click[1], click[1]);
        return board;
    }
};
