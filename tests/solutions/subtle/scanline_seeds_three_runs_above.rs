// Fault: a span seeds at most three runs in the row above it.
// Shown by: 1212121/1111111 @1,0.
impl Solution {
    pub fn color_border(grid: Vec<Vec<i32>>, row: i32, col: i32, color: i32) -> Vec<Vec<i32>> {
        let (m, n, base) = (grid.len(), grid[0].len(), grid[row as usize][col as usize]);
        let same = |r: usize, c: usize| r < m && c < n && grid[r][c] == base;
        let (mut out, mut seen) = (grid.clone(), vec![vec![false; n]; m]);
        let mut seeds = vec![(row as usize, col as usize)];
        while let Some((r, c)) = seeds.pop() {
            if seen[r][c] { continue; }
            let (mut lo, mut hi, up) = (c, c, r.wrapping_sub(1));
            while same(r, lo.wrapping_sub(1)) { lo -= 1; }
            while same(r, hi + 1) { hi += 1; }
            for y in lo..=hi {
                seen[r][y] = true;
                if y == lo || y == hi || !same(up, y) || !same(r + 1, y) { out[r][y] = color; }
            }
            let runs = |x: usize| (lo..=hi).filter(move |&y| same(x, y) && (y == lo || !same(x, y - 1))).map(move |y| (x, y));
            seeds.extend(runs(up).take(3).chain(runs(r + 1)));
        }
        out
    }
}
