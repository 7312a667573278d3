// Fault: the queue is used from index 1 but has only 2500 places.
// Shown by: 50x50 of one colour.
int q[2500];
class Solution {
public:
    vector<vector<int>> colorBorder(vector<vector<int>>& a, int row, int col, int color) {
        int n = a.size(), m = a[0].size(), hh = 1, tt = 0, dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
        auto res = a;
        vector<bool> st(n * m);
        st[q[++tt] = row * m + col] = true;
        while (hh <= tt) {
            int x = q[hh] / m, y = q[hh] % m;
            hh++;
            for (int i = 0; i < 4; i++) {
                int u = x + dx[i], v = y + dy[i];
                if (u < 0 || v < 0 || u >= n || v >= m || a[u][v] != a[x][y]) res[x][y] = color;
                else if (!st[u * m + v]) st[q[++tt] = u * m + v] = true;
            }
        }
        return res;
    }
};
