// Fault: the scanline fill has room for 1024 seeds, and a fine mesh leaves more than that waiting.
impl Solution {
    pub fn color_border(grid: Vec<Vec<i32>>, row: i32, col: i32, color: i32) -> Vec<Vec<i32>> {
        let (m, n, old) = (grid.len(), grid[0].len(), grid[row as usize][col as usize]);
        let alike = |r: usize, c: usize| r >= 1 && c >= 1 && r <= m && c <= n && grid[r - 1][c - 1] == old;
        let mut out = grid.clone();
        let mut filled = [[false; 52]; 52];
        let mut seeds = [(0, 0); 1024];
        seeds[0] = (row as usize + 1, col as usize + 1);
        let mut top = 1;
        while top > 0 {
            top -= 1;
            let (r, start) = seeds[top];
            if filled[r][start] {
                continue;
            }
            let (mut from, mut to) = (start, start);
            while alike(r, from - 1) {
                from -= 1;
            }
            while alike(r, to + 1) {
                to += 1;
            }
            for c in from..=to {
                filled[r][c] = true;
                if c == from || c == to || !alike(r - 1, c) || !alike(r + 1, c) {
                    out[r - 1][c - 1] = color;
                }
                for i in [r - 1, r + 1] {
                    if alike(i, c) && !filled[i][c] && (c == from || !alike(i, c - 1)) {
                        seeds[top] = (i, c);
                        top += 1;
                    }
                }
            }
        }
        out
    }
}
