//! The usual recursive solutions on nested vectors: the baseline of every ratio.

pub fn update_board(board: &mut [Vec<char>], row: i32, col: i32) {
    fn reveal(board: &mut [Vec<char>], row: i32, col: i32) {
        const AROUND: [(i32, i32); 8] =
            [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
        let (rows, cols) = (board.len() as i32, board[0].len() as i32);
        let inside = |row: i32, col: i32| row >= 0 && row < rows && col >= 0 && col < cols;
        let mut mines = 0;
        for (down, right) in AROUND {
            if inside(row + down, col + right) && board[(row + down) as usize][(col + right) as usize] == 'M'
            {
                mines += 1;
            }
        }
        if mines > 0 {
            board[row as usize][col as usize] = char::from(b'0' + mines);
            return;
        }
        board[row as usize][col as usize] = 'B';
        for (down, right) in AROUND {
            if inside(row + down, col + right) && board[(row + down) as usize][(col + right) as usize] == 'E'
            {
                reveal(board, row + down, col + right);
            }
        }
    }

    if board[row as usize][col as usize] == 'M' {
        board[row as usize][col as usize] = 'X';
    } else {
        reveal(board, row, col);
    }
}

#[allow(dead_code, reason = "the sweep's baseline is for reveal only")]
pub fn color_border(grid: &mut [Vec<i32>], row: i32, col: i32, color: i32) {
    fn visit(
        grid: &[Vec<i32>],
        seen: &mut [Vec<bool>],
        border: &mut Vec<(usize, usize)>,
        row: usize,
        col: usize,
    ) {
        seen[row][col] = true;
        let mut on_border = false;
        for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let (next_row, next_col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            if next_row >= grid.len()
                || next_col >= grid[0].len()
                || grid[next_row][next_col] != grid[row][col]
            {
                on_border = true;
            } else if !seen[next_row][next_col] {
                visit(grid, seen, border, next_row, next_col);
            }
        }
        if on_border {
            border.push((row, col));
        }
    }

    let (mut seen, mut border) = (vec![vec![false; grid[0].len()]; grid.len()], Vec::new());
    visit(grid, &mut seen, &mut border, row as usize, col as usize);
    for (row, col) in border {
        grid[row][col] = color;
    }
}
