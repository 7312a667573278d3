class Solution {
public:
    vector<vector<int>> colorBorder(vector<vector<int>>& grid, int row, int col, int color) {
        int m = grid.size(), n = grid[0].size();
        int orig = grid[row][col];
        vector<vector<bool>> vis(m, vector<bool>(n, false));
        queue<pair<int,int>> q;
        q.push({row, col});
        vis[row][col] = true;
        int d[5] = {0, 1, 0, -1, 0};
        while(!q.empty()){
            auto [r, c] = q.front();
            q.pop();
            int same = 0;
            for(int i = 0; i < 4; i++){
                int nr = r + d[i], nc = c + d[i+1];
                if(nr < 0 || nc < 0 || nr >= m || nc >= n) continue;
                if(grid[nr][nc] != orig) continue;
                same++;
                if(!vis[nr][nc]){
                    vis[nr][nc] = true;
                    q.push({nr, nc});
                }
            }
            if(same < 4) grid[r][c] = color;
        }
        return grid;
    }
};
