// A wrong solution to LeetCode 529. It passes both of the statement's examples.
impl Solution {
    pub fn update_board(mut board: Vec<Vec<char>>, click: Vec<i32>) -> Vec<Vec<char>> {
        let (row, col) = (click[0], click[1]);
        if Self::at(&board, row, col) == Some('M') {
            board[row as usize][col as usize] = 'X';
        }
        Self::reveal(&mut board, row, col);
        board
    }

    fn at(board: &[Vec<char>], row: i32, col: i32) -> Option<char> {
        board.get(row as usize)?.get(col as usize).copied()
    }

    fn reveal(board: &mut [Vec<char>], row: i32, col: i32) {
        if Self::at(board, row, col) != Some('E') {
            return;
        }
        let mines = (0..9).filter(|i| Self::at(board, row + i / 3 - 1, col + i % 3 - 1) == Some('M')).count();
        board[row as usize][col as usize] = b"B12345678"[mines] as char;
        if mines == 0 {
            for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                Self::reveal(board, row + down, col + right);
            }
        }
    }
}
