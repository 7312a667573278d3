// Fault: infinity is twice the side of the largest square grid, but thin grids go much farther.
const SIDE: i32 = 100;
const FAR: i32 = 2 * SIDE + 1;

impl Solution {
    pub fn update_matrix(mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (m, n) = (mat.len(), mat[0].len());
        let mut d: Vec<Vec<i32>> = mat.iter().map(|r| r.iter().map(|v| v * FAR).collect()).collect();
        for i in 0..m {
            for j in 0..n {
                if i > 0 { d[i][j] = d[i][j].min(d[i - 1][j] + 1); }
                if j > 0 { d[i][j] = d[i][j].min(d[i][j - 1] + 1); }
            }
        }
        for i in (0..m).rev() {
            for j in (0..n).rev() {
                if i + 1 < m { d[i][j] = d[i][j].min(d[i + 1][j] + 1); }
                if j + 1 < n { d[i][j] = d[i][j].min(d[i][j + 1] + 1); }
            }
        }
        d
    }
}
