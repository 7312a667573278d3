class Solution {
public:
    vector<vector<int>> colorBorder(vector<vector<int>>& grid, int row, int col, int color) {
        int n=grid.size(), m=grid[0].size();
        vector<vector<int>> ans=grid;
        vector<vector<int>> vis(n,vector<int>(m,0));
        int delrow[]={-1,0,1,0};
        int delcol[]={0,1,0,-1};
        queue<pair<int,int>> q;
        q.push({row,col});
        vis[row][col]=1;
        while(!q.empty()){
            int r=q.front().first;
            int c=q.front().second;
            q.pop();
            int same=0;
            for(int i=0;i<4;i++){
                int nr=r+delrow[i];
                int nc=c+delcol[i];
                if(nr<0 || nr>=n || nc<0 || nc>=m) continue;
                if(grid[nr][nc]!=grid[row][col]) continue;
                if(vis[nr][nc]) continue;
                same++;
                vis[nr][nc]=1;
                q.push({nr,nc});
            }
            if(same<3) ans[r][c]=color;
        }
        return ans;
    }
};
