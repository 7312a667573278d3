classSolution{
boolseen[50][50];
intold,paint;

intwalk(vector<vector<int>>&g,intr,intc){
if(r<0||c<0||r>=(int)g.size()||c>=(int)g[0].size())return0;
if(seen[r][c])return1;
if(g[r][c]!=old)return0;
seen[r][c]=true;
if(walk(g,r-1,c)+walk(g,r+1,c)+walk(g,r,c-1)+walk(g,r,c+1)<4)g[r][c]=paint;
return1;
}

public:
vector<vector<int>>colorBorder(vector<vector<int>>&grid,introw,intcol,intcolor){
cout<<"start"<<row<<""<<col<<endl;
memset(seen,0,sizeofseen);
old=grid[row][col];
paint=color;
walk(grid,row,col);
returngrid;
}
};
