#if 0
class Solution {
public:
void dfs(vector<vector<char>>& b, int m, int n, int r, int c) {
    if (b[r][c] == 'M') { b[r][c] = 'X'; return; }
    int k = 0;
    for (int i = r-1; i <= r+1; i++) for (int j = c-1; j <= c+1; j++) if (i >= 0 && j >= 0 && i < m && j < n && b[i][j] == 'M') k++;
    b[r][c] = k > 0 ? (char)('0' + k) : 'B';
    if (k == 0) for (int i = r-1; i <= r+1; i++) for (int j = c-1; j <= c+1; j++) if (i >= 0 && j >= 0 && i < m && j < n && b[i][j] == 'E') dfs(b, m, n, i, j);
}
vector<vector<char>> updateBoard(vector<vector<char>>& b, vector<int>& k) { dfs(b, b.size(), b[0].size(), k[0], k[1]); return b; }
};
#endif
class Solution {
public:
void dfs(vector<vector<char>>& b, int m, int n, int r, int c) {
    if (b[r][c] == 'M') { b[r][c] = 'X'; return; }
    int k = 0;
    for (int i = r-1; i <= r+1; i++) for (int j = c-1; j <= c+1; j++) if (i >= 0 && j >= 0 && i < m && j < n && b[i][j] == 'M') k++;
    b[r][c] = k > 0 ? (char)('0' + k) : 'B';
    if (k == 0) for (int i = r-1; i <= r+1; i++) for (int j = c-1; j <= c+1; j++) if (i >= 0 && j >= 0 && i < m && j < n && b[i][j] == 'E') dfs(b, m, n, i, j);
}
vector<vector<char>> updateBoard(vector<vector<char>>& b, vector<int>& k) { dfs(b, b.size(), b[0].size(), k[0], k[1]); return b; }
};
