#include <queue>
#include <vector>
using namespace std;

class Solution {
    struct Node { int r, c, len; };

public:
    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        int n = grid.size();
        if (grid[0][0] || grid[n - 1][n - 1]) return -1;
        queue<Node> q;
        q.push({0, 0, 0});
        grid[0][0] = 1;
        while (!q.empty()) {
            Node cur = q.front();
            q.pop();
            if (cur.r == n - 1 && cur.c == n - 1) return cur.len;
            for (int a = -1; a <= 1; a++) {
                for (int b = -1; b < 1; b++) {
                    int r = cur.r + a, c = cur.c + b;
                    if (r < 0 || c < 0 || r >= n || c >= n || grid[r][c]) continue;
                    grid[r][c] = 1;
                    q.push({r, c, cur.len + 1});
                }
            }
        }
        return -1;
    }
};
