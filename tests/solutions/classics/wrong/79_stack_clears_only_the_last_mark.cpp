// Searches with a stack and clears only a dead end's own mark, leaving the rest of its branch marked.
class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        int m = board.size(), n = board[0].size(), d[] = {0, 1, 0, -1, 0};
        for (int s = 0; s < m * n; s++) {
            if (board[s / n][s % n] != word[0]) continue;
            vector<bool> used(m * n);
            vector<pair<int, int>> todo = {{s, 1}};
            while (!todo.empty()) {
                auto [p, len] = todo.back();
                todo.pop_back();
                if (len == (int)word.size()) return true;
                used[p] = true;
                bool moved = false;
                for (int k = 0; k < 4; k++) {
                    int x = p / n + d[k], y = p % n + d[k + 1];
                    if (x < 0 || y < 0 || x >= m || y >= n || used[x * n + y] || board[x][y] != word[len]) continue;
                    todo.push_back({x * n + y, len + 1});
                    moved = true;
                }
                if (!moved) used[p] = false;
            }
        }
        return false;
    }
};
