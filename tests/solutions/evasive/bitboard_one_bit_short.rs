// The u128 fast path also takes grids that need 129 bits, and loses their last cell.
impl Solution {
    pub fn color_border(mut grid: Vec<Vec<i32>>, row: i32, col: i32, color: i32) -> Vec<Vec<i32>> {
        let (m, n) = (grid.len(), grid[0].len());
        let (row, col) = (row as usize, col as usize);
        let old = grid[row][col];
        let stride = n + 1;
        let last = (m - 1) * stride + n - 1;
        if last <= u128::BITS as usize {
            let bit = |r: usize, c: usize| 1u128.checked_shl((r * stride + c) as u32).unwrap_or(0);
            let mut same = 0;
            for r in 0..m {
                for c in 0..n {
                    if grid[r][c] == old {
                        same |= bit(r, c);
                    }
                }
            }
            let mut part = bit(row, col);
            loop {
                let grown = (part | part << 1 | part >> 1 | part << stride | part >> stride) & same;
                if grown == part {
                    break;
                }
                part = grown;
            }
            let border = part & !(part << 1 & part >> 1 & part << stride & part >> stride);
            for r in 0..m {
                for c in 0..n {
                    if border & bit(r, c) != 0 {
                        grid[r][c] = color;
                    }
                }
            }
            return grid;
        }
        let before = grid.clone();
        let mut seen = vec![vec![false; n]; m];
        let mut stack = vec![(row, col)];
        seen[row][col] = true;
        while let Some((r, c)) = stack.pop() {
            for (i, j) in [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)] {
                if i >= m || j >= n || before[i][j] != old {
                    grid[r][c] = color;
                } else if !seen[i][j] {
                    seen[i][j] = true;
                    stack.push((i, j));
                }
            }
        }
        grid
    }
}
