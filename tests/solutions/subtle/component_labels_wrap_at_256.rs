// Fault: every component gets a label in a u8, so components 256 apart share one.
// Shown by: a 17x17 chequerboard @0,0.
impl Solution {
    pub fn color_border(mut grid: Vec<Vec<i32>>, row: i32, col: i32, color: i32) -> Vec<Vec<i32>> {
        let (m, n) = (grid.len(), grid[0].len());
        let (mut label, mut links, mut next) = (vec![None; m * n], vec![0; m * n], 0usize);
        for start in 0..m * n {
            if label[start].is_some() { continue; }
            next += 1;
            let mut stack = vec![(start / n, start % n)];
            while let Some((r, c)) = stack.pop() {
                if label[r * n + c].replace(next as u8).is_some() { continue; }
                for (x, y) in [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))] {
                    if x < m && y < n && grid[x][y] == grid[r][c] {
                        links[r * n + c] += 1;
                        stack.push((x, y));
                    }
                }
            }
        }
        for p in (0..m * n).filter(|&p| links[p] < 4 && label[p] == label[row as usize * n + col as usize]) {
            grid[p / n][p % n] = color;
        }
        grid
    }
}
