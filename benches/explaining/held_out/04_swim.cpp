class Solution {
    int N;
    bool seen[50][50];

    bool go(vector<vector<int>>& g, int x, int y, int t) {
        if (x == N - 1 && y == N - 1) return true;
        seen[x][y] = true;
        static const int D[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
        for (auto& d : D) {
            int a = x + d[0], b = y + d[1];
            if (a < 0 || b < 0 || a >= N || b >= N) continue;
            if (seen[a][b] || g[a][b] > t) continue;
            if (go(g, a, b, t)) return true;
        }
        return false;
    }

    bool canSwim(vector<vector<int>>& g, int t) {
        memset(seen, 0, sizeof(seen));
        return go(g, 0, 0, t);
    }

public:
    int swimInWater(vector<vector<int>>& grid) {
        N = grid.size();
        int lo = 0, hi = N * N - 1;
        while (lo < hi) {
            int mid = (lo + hi) / 2;
            if (canSwim(grid, mid)) hi = mid;
            else lo = mid + 1;
        }
        return lo;
    }
};
