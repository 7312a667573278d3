//! A textbook solution, and a bare loop over every case of a shape.

fn reveal(board: &mut [Vec<char>], row: usize, col: usize) {
    let rows = row.saturating_sub(1)..(row + 2).min(board.len());
    let cols = col.saturating_sub(1)..(col + 2).min(board[0].len());
    let near = rows.flat_map(|row| cols.clone().map(move |col| (row, col)));
    let mines = near.clone().filter(|&(row, col)| board[row][col] == 'M').count();
    board[row][col] = if mines > 0 { char::from(b'0' + mines as u8) } else { 'B' };
    for (row, col) in near.take_while(|_| mines == 0) {
        if board[row][col] == 'E' {
            reveal(board, row, col);
        }
    }
}

fn update_board(mut board: Vec<Vec<char>>, click: Vec<i32>) -> Vec<Vec<char>> {
    let (row, col) = (click[0] as usize, click[1] as usize);
    if board[row][col] == 'M' {
        board[row][col] = 'X';
    } else {
        reveal(&mut board, row, col);
    }
    board
}

fn main() {
    let [rows, cols] = [1, 2].map(|index| std::env::args().nth(index).unwrap().parse::<i32>().unwrap());
    let start = std::time::Instant::now();
    // As in gridfuzz's driver, the answer to one case holds the input of the next.
    let mut input = Vec::new();
    for mines in 0..1u64 << (rows * cols) {
        let cell = |row: i32, col: i32| if mines >> (row * cols + col) & 1 == 1 { 'M' } else { 'E' };
        let board: Vec<Vec<char>> =
            (0..rows).map(|row| (0..cols).map(|col| cell(row, col)).collect()).collect();
        for click in 0..rows * cols {
            input.clone_from(&board);
            input = std::hint::black_box(update_board(input, vec![click / cols, click % cols]));
        }
    }
    println!("{}", (((rows * cols) as u64) << (rows * cols)) as f64 / start.elapsed().as_secs_f64());
}
