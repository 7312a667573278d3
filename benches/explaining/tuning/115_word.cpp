class Solution {
    int R, C;
    vector<vector<int>> used;

    bool go(const vector<vector<char>>& g, const string& w, int i, int j, size_t pos) {
        if (i < 0 || j < 0 || i >= R || j >= C) return false;
        if (used[i][j] || g[i][j] != w[pos]) return false;
        if (pos + 1 == w.size()) return true;
        used[i][j] = 1;
        static const int di[] = {0, 1, 0, -1};
        static const int dj[] = {1, 0, -1, 0};
        for (int t = 0; t < 4; t++) {
            if (go(g, w, i + di[t], j + dj[t], pos + 1)) return true;
        }
        return false;
    }

public:
    bool exist(vector<vector<char>>& board, string word) {
        R = board.size();
        C = board[0].size();
        for (int i = 0; i < R; i++) {
            for (int j = 0; j < C; j++) {
                used.assign(R, vector<int>(C, 0));
                if (go(board, word, i, j, 0)) return true;
            }
        }
        return false;
    }
};
