use std::collections::VecDeque;

impl Solution {
    pub fn update_board(mut board: Vec<Vec<char>>, click: Vec<i32>) -> Vec<Vec<char>> {
        let (rows, cols) = (board.len(), board[0].len());
        let mut queue = VecDeque::new();
        queue.push_back((click[0] as usize, click[1] as usize));
        while let Some((r, c)) = queue.pop_front() {
            match board[r][c] {
                'M' => board[r][c] = 'X',
                'E' => {
                    let mut around = Vec::with_capacity(8);
                    for &i in &[r.wrapping_sub(1), r, r + 1] {
                        for &j in &[c.wrapping_sub(1), c, c + 1] {
                            if i < rows && j < cols && (i, j) != (r, c) {
                                around.push((i, j));
                            }
                        }
                    }
                    let mines = around.iter().filter(|&&(i, j)| board[i][j] == 'M').count();
                    if mines == 0 {
                        board[r][c] = 'B';
                        queue.extend(around);
                    } else {
                        board[r][c] = (b'0' + mines as u8) as char;
                    }
                }
                _ => {}
            }
        }
        board
    }
}
