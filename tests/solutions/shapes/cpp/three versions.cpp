#include <bits/stdc++.h>
using namespace std;

class Solution {
    void dig(vector<vector<char>>& b, int r, int c) {
        int m = b.size(), n = b[0].size(), mines = 0;
        for (int x = max(r - 1, 0); x < min(r + 2, m); x++)
            for (int y = max(c - 1, 0); y < min(c + 2, n); y++)
                mines += b[x][y] == 'M';
        b[r][c] = mines ? '0' + mines : 'B';
        if (mines) return;
        for (int x = max(r - 1, 0); x < min(r + 2, m); x++)
            for (int y = max(c - 1, 0); y < min(c + 2, n); y++)
                if (b[x][y] == 'E' && (x == r || y == c)) dig(b, x, y);
    }

public:
    vector<vector<char>> updateBoard(vector<vector<char>>& board, vector<int>& click) {
        if (board[click[0]][click[1]] == 'M') board[click[0]][click[1]] = 'X';
        else dig(board, click[0], click[1]);
        return board;
    }
};

class Solution {
    void dig(vector<vector<char>>& b, int r, int c) {
        int m = b.size(), n = b[0].size(), mines = 0;
        for (int x = max(r - 1, 0); x < min(r + 2, m); x++)
            for (int y = max(c - 1, 0); y < min(c + 2, n); y++)
                mines += b[x][y] == 'M';
        b[r][c] = mines ? '0' + mines : 'B';
        if (mines) return;
        for (int x = max(r - 1, 0); x < min(r + 2, m); x++)
            for (int y = max(c - 1, 0); y < min(c + 2, n); y++)
                if (b[x][y] == 'E') dig(b, x, y);
    }

public:
    vector<vector<char>> updateBoard(vector<vector<char>>& board, vector<int>& click) {
        if (board[click[0]][click[1]] == 'M') board[click[0]][click[1]] = 'X';
        else dig(board, click[0], click[1]);
        return board;
    }
};

class Solution2 {
public:
    vector<vector<char>> updateBoard(vector<vector<char>> b, const vector<int>& click) {
        if (b[click[0]][click[1]] == 'M') b[click[0]][click[1]] = 'X';
        auto is = [&](size_t r, size_t c, char v) { return r < b.size() && c < b[r].size() && b[r][c] == v; };
        for (deque<array<int, 2>> q{{click[0], click[1]}}; !q.empty(); q.pop_front()) {
            auto [r, c] = q.front();
            if (!is(r, c, 'E')) continue;
            int k = 0;
            for (int d = 0; d < 9; d++) k += is(r + d / 3 - 1, c + d % 3 - 1, 'M');
            b[r][c] = "B12345678"[k];
            for (int d = 0; d < 9 && !k; d++) q.push_back({r + d / 3 - 1, c + d % 3 - 1});
        }
        return b;
    }
};
