class Solution {
    boolean[][] in;
    int m, n;

    public int[][] colorBorder(int[][] grid, int row, int col, int color) {
        m = grid.length;
        n = grid[0].length;
        in = new boolean[m][n];
        fill(grid, row, col, grid[row][col]);
        for(int i=0;i<m;i++){
            for(int j=0;j<n;j++){
                if(!in[i][j]) continue;
                int nb = 0;
                if(i>0 && in[i-1][j]) nb++;
                if(i<m-1 && in[i+1][j]) nb++;
                if(j>0 && in[i][j-1]) nb++;
                if(j<n-1 && in[i][j+1]) nb++;
                if(nb<3) grid[i][j] = color;
            }
        }
        return grid;
    }

    void fill(int[][] grid, int i, int j, int target){
        if(i<0 || j<0 || i>=m || j>=n) return;
        if(in[i][j] || grid[i][j]!=target) return;
        in[i][j] = true;
        fill(grid, i-1, j, target);
        fill(grid, i+1, j, target);
        fill(grid, i, j-1, target);
        fill(grid, i, j-1, target);
    }
}
