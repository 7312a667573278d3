// The functions that tests/cli/types.rs describes.

impl Solution {
    pub fn choose_int0(grid: Vec<Vec<i32>>, right: i32, wrong: i32) -> i32 {
        if grid.len() > 2 { wrong } else { right }
    }

    pub fn choose_int1(grid: Vec<Vec<i32>>, right: Vec<i32>, wrong: Vec<i32>) -> Vec<i32> {
        if grid.len() > 2 { wrong } else { right }
    }

    pub fn choose_int2(grid: Vec<Vec<i32>>, right: Vec<Vec<i32>>, wrong: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        if grid.len() > 2 { wrong } else { right }
    }

    pub fn choose_long0(grid: Vec<Vec<i32>>, right: i64, wrong: i64) -> i64 {
        if grid.len() > 2 { wrong } else { right }
    }

    pub fn choose_long1(grid: Vec<Vec<i32>>, right: Vec<i64>, wrong: Vec<i64>) -> Vec<i64> {
        if grid.len() > 2 { wrong } else { right }
    }

    pub fn choose_long2(grid: Vec<Vec<i32>>, right: Vec<Vec<i64>>, wrong: Vec<Vec<i64>>) -> Vec<Vec<i64>> {
        if grid.len() > 2 { wrong } else { right }
    }

    pub fn choose_bool0(grid: Vec<Vec<i32>>, right: bool, wrong: bool) -> bool {
        if grid.len() > 2 { wrong } else { right }
    }

    pub fn choose_bool1(grid: Vec<Vec<i32>>, right: Vec<bool>, wrong: Vec<bool>) -> Vec<bool> {
        if grid.len() > 2 { wrong } else { right }
    }

    pub fn choose_bool2(grid: Vec<Vec<i32>>, right: Vec<Vec<bool>>, wrong: Vec<Vec<bool>>) -> Vec<Vec<bool>> {
        if grid.len() > 2 { wrong } else { right }
    }

    pub fn choose_char0(grid: Vec<Vec<i32>>, right: char, wrong: char) -> char {
        if grid.len() > 2 { wrong } else { right }
    }

    pub fn choose_char1(grid: Vec<Vec<i32>>, right: Vec<char>, wrong: Vec<char>) -> Vec<char> {
        if grid.len() > 2 { wrong } else { right }
    }

    pub fn choose_char2(grid: Vec<Vec<i32>>, right: Vec<Vec<char>>, wrong: Vec<Vec<char>>) -> Vec<Vec<char>> {
        if grid.len() > 2 { wrong } else { right }
    }

    pub fn choose_string0(grid: Vec<Vec<i32>>, right: String, wrong: String) -> String {
        if grid.len() > 2 { wrong } else { right }
    }

    pub fn choose_string1(grid: Vec<Vec<i32>>, right: Vec<String>, wrong: Vec<String>) -> Vec<String> {
        if grid.len() > 2 { wrong } else { right }
    }

    pub fn choose_string2(grid: Vec<Vec<i32>>, right: Vec<Vec<String>>, wrong: Vec<Vec<String>>) -> Vec<Vec<String>> {
        if grid.len() > 2 { wrong } else { right }
    }

    pub fn choose_int1_wide(grid: &[Vec<usize>], right: &[i64], wrong: &Vec<i64>) -> VecDeque<i64> {
        if grid.len() > 2 { wrong.to_vec().into() } else { right.to_vec().into() }
    }

    pub fn choose_string0_borrowed<'a>(grid: &Vec<Vec<i32>>, right: &'a str, wrong: &'a str) -> &'a str {
        if grid.len() > 2 { wrong } else { right }
    }

    pub fn replace_int(grid: &mut Vec<Vec<i32>>, other: Vec<Vec<i32>>) {
        if grid.len() <= 2 {
            grid[0] = other[0].clone();
        }
    }

    pub fn replace_char(grid: &mut Vec<Vec<char>>, other: Vec<Vec<char>>) {
        if grid.len() <= 2 {
            grid[0] = other[0].clone();
        }
    }

    pub fn replace_string(grid: &mut Vec<String>, other: Vec<String>) {
        if grid.len() <= 2 {
            grid[0] = other[0].clone();
        }
    }
}
