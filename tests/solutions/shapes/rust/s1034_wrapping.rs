use super::Solution;
use crate::util::grid::to_grid;
use std::collections::VecDeque;

impl Solution {
    pub fn color_border(grid: Vec<Vec<i32>>, row: i32, col: i32, color: i32) -> Vec<Vec<i32>> {
        let mut ans = grid.clone();
        let mut seen = vec![vec![false; grid[0].len()]; grid.len()];
        let mut queue = VecDeque::from([(row as usize, col as usize)]);
        while let Some((r, c)) = queue.pop_front() {
            // r - 1 wraps at zero and then fails the bounds test.
            for (x, y) in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)] {
                if x >= grid.len() || y >= grid[0].len() || grid[x][y] != grid[r][c] {
                    ans[r][c] = color;
                } else if !std::mem::replace(&mut seen[x][y], true) {
                    queue.push_back((x, y));
                }
            }
        }
        ans
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn color_border() {
        assert_eq!(Solution::color_border(to_grid("1"), 0, 0, 3), grid![[3]]);
    }
}
