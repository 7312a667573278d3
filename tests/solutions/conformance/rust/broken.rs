impl Solution {
    pub fn update_board(mut board: Vec<Vec<char>>, click: Vec<i32>) -> Vec<Vec<char>> {
        let spare = = 1; // FAULT
        let (r, c) = (click[0] as usize, click[1] as usize);
        if board[r][c] == 'M' {
            board[r][c] = 'X';
        } else {
            Self::dig(&mut board, r, c);
        }
        board
    }

    fn dig(b: &mut Vec<Vec<char>>, r: usize, c: usize) {
        let (m, n) = (b.len(), b[0].len());
        let near = (r.saturating_sub(1)..m.min(r + 2))
            .flat_map(|x| (c.saturating_sub(1)..n.min(c + 2)).map(move |y| (x, y)));
        let mines = near.clone().filter(|&(x, y)| b[x][y] == 'M').count() as u8;
        b[r][c] = if mines > 0 { (b'0' + mines) as char } else { 'B' };
        for (x, y) in near {
            if mines == 0 && b[x][y] == 'E' {
                Self::dig(b, x, y);
            }
        }
    }
}
