class Solution { public:
vector<vector<char>> updateBoard(vector<vector<char>>& b, vector<int>& k) {
 int m = b.size(), n = b[0].size();
 auto dfs = [&](this auto&& dfs, int r, int c) -> void {
    if (b[r][c] == 'M') { b[r][c] = 'X'; return; }
    int k = 0;
    for (int i = r-1; i <= r+1; i++) for (int j = c-1; j <= c+1; j++) if (i >= 0 && j >= 0 && i < m && j < n && b[i][j] == 'M') k++;
    b[r][c] = k > 0 ? (char)('0' + k) : 'B';
    if (k == 0) for (int i = r-1; i <= r+1; i++) for (int j = c-1; j <= c+1; j++) if (i >= 0 && j >= 0 && i < m && j < n && b[i][j] == 'E') dfs(i, j);
};
 dfs(k[0], k[1]); return b; } };
