pub trait Solution {
    fn update_board(board: Vec<Vec<char>>, click: Vec<i32>) -> Vec<Vec<char>>;
}

#[cfg(test)]
pub fn run<S: Solution>() {
    assert_eq!(S::update_board(vec![vec!['M']], vec![0, 0]), [['X']]);
}
