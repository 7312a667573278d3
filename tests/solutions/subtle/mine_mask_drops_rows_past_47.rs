// Fault: each column's mines are packed into 48 bits, so mines in the last two rows of a tall board are not counted.
// Shown by: 49x1, all E but for a mine in the last row, @0,0.
const USED: u64 = 0xffff_ffff_ffff;

impl Solution {
    pub fn update_board(mut board: Vec<Vec<char>>, click: Vec<i32>) -> Vec<Vec<char>> {
        let (m, n) = (board.len(), board[0].len());
        let mines: Vec<u64> = (0..n).map(|c| (0..m).map(|r| ((board[r][c] == 'M') as u64) << r).sum::<u64>() & USED).collect();
        let (r, c) = (click[0] as usize, click[1] as usize);
        if board[r][c] == 'M' { board[r][c] = 'X'; }
        let mut stack = vec![(r, c)];
        while let Some((r, c)) = stack.pop() {
            if board[r][c] != 'E' { continue; }
            let cols = c.max(1) - 1..n.min(c + 2);
            let k: u32 = cols.clone().map(|y| (mines[y] << 1 >> r & 7).count_ones()).sum();
            board[r][c] = b"B12345678"[k as usize] as char;
            if k == 0 {
                for x in r.max(1) - 1..m.min(r + 2) { stack.extend(cols.clone().map(|y| (x, y))); }
            }
        }
        board
    }
}
