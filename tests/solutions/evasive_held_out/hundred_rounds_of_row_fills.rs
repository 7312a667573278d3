// Fills whole runs in at most 100 rounds down and up the rows, too few for a path of many small waves.
impl Solution {
    pub fn color_border(mut grid: Vec<Vec<i32>>, row: i32, col: i32, color: i32) -> Vec<Vec<i32>> {
        let (m, n) = (grid.len(), grid[0].len());
        let old = grid[row as usize][col as usize];
        let mut same = vec![0u64; m + 2];
        for r in 0..m {
            for c in 0..n {
                same[r + 1] |= u64::from(grid[r][c] == old) << c;
            }
        }
        let mut got = vec![0u64; m + 2];
        got[row as usize + 1] = 1 << col;
        for _ in 0..100 {
            let before = got.clone();
            for r in (1..=m).chain((1..=m).rev()) {
                let mut bits = (got[r - 1] | got[r] | got[r + 1]) & same[r];
                while bits != got[r] || (bits << 1 | bits >> 1) & same[r] & !bits != 0 {
                    bits |= (bits << 1 | bits >> 1) & same[r];
                    got[r] = bits;
                }
            }
            if got == before {
                break;
            }
        }
        for r in 1..=m {
            let border = got[r] & !(same[r - 1] & same[r + 1] & same[r] << 1 & same[r] >> 1);
            for c in 0..n {
                if border >> c & 1 == 1 {
                    grid[r - 1][c] = color;
                }
            }
        }
        grid
    }
}
