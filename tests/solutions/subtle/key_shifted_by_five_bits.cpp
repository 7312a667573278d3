// Fault: the visited key leaves five bits for the column, so (0,32) collides with (1,0).
// Shown by: 2x33, all E, @0,0.
class Solution {
public:
    vector<vector<char>> updateBoard(vector<vector<char>>& b, vector<int>& click) {
        int m = b.size(), n = b[0].size();
        if (char& hit = b[click[0]][click[1]]; hit == 'M') { hit = 'X'; return b; }
        unordered_set<int> seen;
        function<void(int, int)> go = [&](int r, int c) {
            if (b[r][c] != 'E' || !seen.insert((r << 5) + c).second) return;
            int k = 0;
            for (int x = max(0, r - 1); x <= min(m - 1, r + 1); ++x)
                for (int y = max(0, c - 1); y <= min(n - 1, c + 1); ++y) k += b[x][y] == 'M';
            b[r][c] = "B12345678"[k];
            for (int x = max(0, r - 1); !k && x <= min(m - 1, r + 1); ++x)
                for (int y = max(0, c - 1); y <= min(n - 1, c + 1); ++y) go(x, y);
        };
        go(click[0], click[1]);
        return b;
    }
};
