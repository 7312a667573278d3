//! 扫雷游戏
#![allow(dead_code)]

pub struct Solution {}

impl Solution {
    pub fn update_board(board: Vec<Vec<char>>, click: Vec<i32>) -> Vec<Vec<char>> {
        fn at(b: &[Vec<char>], r: i32, c: i32) -> Option<char> {
            b.get(r as usize)?.get(c as usize).copied()
        }
        let mut 棋盘 = board;
        let mut stack = vec![(click[0], click[1])];
        while let Some((r, c)) = stack.pop() {
            let ring = (0..9).map(|d| (r + d / 3 - 1, c + d % 3 - 1));
            let k = ring.clone().filter(|&(x, y)| at(&棋盘, x, y) == Some('M')).count();
            棋盘[r as usize][c as usize] = match (at(&棋盘, r, c), k) {
                (Some('M'), _) => 'X',
                (Some('E'), 0) => {
                    stack.extend(ring.filter(|&(x, y)| at(&棋盘, x, y) == Some('E')));
                    'B'
                }
                (Some('E'), k) => char::from_digit(k as u32, 10).unwrap(),
                _ => continue,
            };
        }
        棋盘
    }
}

fn main() {
    println!("{:?}", Solution::update_board(vec![vec!['E']], vec![0, 0]));
}
