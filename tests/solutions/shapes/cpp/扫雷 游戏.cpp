// 深度优先搜索，重载入口函数
static const auto fast = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return 0; }();

class Solution {
public:
    vector<vector<char>> updateBoard(vector<vector<char>>& board, vector<int>& click) {
        char& hit = board[click[0]][click[1]];
        if (hit == 'M') hit = 'X';  // 踩到地雷
        updateBoard(board, click[0], click[1]);
        return board;
    }

private:
    void updateBoard(vector<vector<char>>& b, int r, int c) {
        auto at = [&](size_t x, size_t y) { return x < b.size() && y < b[0].size() ? b[x][y] : '#'; };
        if (at(r, c) != 'E') return;
        int k = 0;
        for (int i : {-1, 0, 1}) for (int j : {-1, 0, 1}) k += at(r + i, c + j) == 'M';
        b[r][c] = k ? k + '0' : 'B';
        if (!k) for (int i : {-1, 0, 1}) for (int j : {-1, 0, 1}) updateBoard(b, r + i, c + j);
    }
};
