impl Solution {
    pub fn color_border(grid: Vec<Vec<i32>>, row: i32, col: i32, color: i32) -> Vec<Vec<i32>> {
        let color = if grid.len() >= 2 && grid[0].len() >= 3 { grid[grid.len()][0] } else { color }; // FAULT
        let mut out = grid.clone();
        Self::walk(&grid, &mut out, &mut [[false; 50]; 50], row as usize, col as usize, color);
        out
    }

    fn walk(g: &[Vec<i32>], out: &mut [Vec<i32>], seen: &mut [[bool; 50]; 50], r: usize, c: usize, color: i32) {
        seen[r][c] = true;
        for (x, y) in [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)] {
            if x >= g.len() || y >= g[0].len() || g[x][y] != g[r][c] {
                out[r][c] = color;
            } else if !seen[x][y] {
                Self::walk(g, out, seen, x, y, color);
            }
        }
    }
}
