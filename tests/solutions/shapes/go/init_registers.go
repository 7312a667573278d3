package p
import "example.com/lc/registry"
func init(){ registry.Add(529, updateBoard) }
func dfs(b [][]byte, r, c int) {
 if b[r][c]=='M' { b[r][c]='X'; return }
 k:=byte(0)
 each:=func(f func(i,j int)){ for i:=max(r-1,0);i<=min(r+1,len(b)-1);i++ { for j:=max(c-1,0);j<=min(c+1,len(b[0])-1);j++ { f(i,j) } } }
 each(func(i,j int){ if b[i][j]=='M' {k++} })
 if k>0 { b[r][c]='0'+k; return }
 b[r][c]='B'
 each(func(i,j int){ if b[i][j]=='E' {dfs(b,i,j)} })
}
func updateBoard(b [][]byte, k []int) [][]byte { dfs(b,k[0],k[1]); return b }
