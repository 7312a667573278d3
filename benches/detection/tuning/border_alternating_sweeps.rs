impl Solution {
    pub fn color_border(mut grid: Vec<Vec<i32>>, row: i32, col: i32, color: i32) -> Vec<Vec<i32>> {
        let (m, n) = (grid.len(), grid[0].len());
        let (row, col) = (row as usize, col as usize);
        let target = grid[row][col];
        let mut inside = [[false; 52]; 52];
        inside[row + 1][col + 1] = true;
        let mut pending: Vec<(usize, usize)> = (1..=m)
            .flat_map(|r| (1..=n).map(move |c| (r, c)))
            .filter(|&(r, c)| grid[r - 1][c - 1] == target)
            .collect();
        loop {
            let before = pending.len();
            pending.retain(|&(r, c)| {
                if inside[r - 1][c] || inside[r + 1][c] || inside[r][c - 1] || inside[r][c + 1] {
                    inside[r][c] = true;
                }
                !inside[r][c]
            });
            if pending.len() == before {
                break;
            }
            pending.reverse();
        }
        for r in 1..=m {
            for c in 1..=n {
                let enclosed = inside[r - 1][c] && inside[r + 1][c] && inside[r][c - 1] && inside[r][c + 1];
                if inside[r][c] && !enclosed {
                    grid[r - 1][c - 1] = color;
                }
            }
        }
        grid
    }
}
