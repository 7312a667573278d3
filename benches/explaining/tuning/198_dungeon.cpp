class Solution {
public:
    int m, n;
    vector<vector<int>> memo;

    int f(int i, int j, vector<vector<int>>& d) {
        if (i >= m || j >= n) return -1e9;
        if (i == m - 1 && j == n - 1) return d[i][j];
        if (memo[i][j] != INT_MIN) return memo[i][j];
        int down = f(i + 1, j, d);
        int right = f(i, j + 1, d);
        return memo[i][j] = d[i][j] + max(down, right);
    }

    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        m = dungeon.size();
        n = dungeon[0].size();
        memo.assign(m, vector<int>(n, INT_MIN));
        int total = f(0, 0, dungeon);
        if (total >= 0) return 1;
        return 1 - total;
    }
};
