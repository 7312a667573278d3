// Fault: find follows one link, so a label merged twice is taken for a separate island.
class Solution {
public:
    int maxAreaOfIsland(vector<vector<int>>& grid) {
        int m = grid.size(), n = grid[0].size(), best = 0;
        vector<int> parent(m * n), area(m * n, 1);
        iota(parent.begin(), parent.end(), 0);
        auto join = [&](int older, int newer) {
            int a = parent[older], b = parent[newer];
            if (a == b) return;
            parent[b] = parent[newer] = a;
            area[a] += area[b];
            best = max(best, area[a]);
        };
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                if (!grid[i][j]) continue;
                best = max(best, 1);
                if (i && grid[i - 1][j]) join((i - 1) * n + j, i * n + j);
                if (j && grid[i][j - 1]) join(i * n + j - 1, i * n + j);
            }
        }
        return best;
    }
};
