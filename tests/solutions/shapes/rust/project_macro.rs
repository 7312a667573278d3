crate::solution!();
fn dfs(b:&mut [Vec<char>], r:usize, c:usize){ if b[r][c]=='M' {b[r][c]='X';return;}
let mut v=vec![]; for i in r.saturating_sub(1)..b.len().min(r+2){ for j in c.saturating_sub(1)..b[0].len().min(c+2){v.push((i,j));}}
let k=v.iter().filter(|&&(i,j)|b[i][j]=='M').count() as u8; if k>0 {b[r][c]=(48+k) as char;return;} b[r][c]='B'; for (i,j) in v { if b[i][j]=='E' {dfs(b,i,j);} } }
impl crate::Solution { pub fn update_board(mut b: Vec<Vec<char>>, k: Vec<i32>) -> Vec<Vec<char>> { dfs(&mut b,k[0] as usize,k[1] as usize); b }
}
