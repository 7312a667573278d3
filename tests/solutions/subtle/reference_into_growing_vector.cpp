// Fault: a reference into the work list is used after push_back, which moves the list once it passes 2048 cells.
// Shown by: 50x50, all E, @0,0.
class Solution {
public:
    vector<vector<char>> updateBoard(vector<vector<char>>& b, vector<int>& click) {
        if (b[click[0]][click[1]] == 'M') return b[click[0]][click[1]] = 'X', b;
        auto is = [&](size_t r, size_t c, char v) { return r < b.size() && c < b[0].size() && b[r][c] == v; };
        vector<pair<int, int>> work;
        work.reserve(2048);
        work.push_back({click[0], click[1]});
        for (size_t i = 0; i < work.size(); i++) {
            const auto& [r, c] = work[i];
            int k = 0;
            for (int d = 0; d < 9; d++) k += is(r + d / 3 - 1, c + d % 3 - 1, 'M');
            b[r][c] = '?';
            for (int d = 0; d < 9 && !k; d++) {
                int x = r + d / 3 - 1, y = c + d % 3 - 1;
                if (is(x, y, 'E')) b[x][y] = '?', work.push_back({x, y});
            }
            b[r][c] = k ? '0' + k : 'B';
        }
        return b;
    }
};
