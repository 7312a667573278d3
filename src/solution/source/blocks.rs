//! The pieces of code that a file holds.

const SHORTEST_DIVIDER: usize = 5;

/// A piece of code, with its place in the file.
#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    /// The language that the file claims for it, in lower case.
    pub tag: String,
    /// Counted from 0.
    pub first_line: usize,
    pub code: String,
}

pub use super::markdown::blocks as markdown;

/// Splits at lines of underscores, between which people paste one solution after another.
pub fn pasted(tag: &str, text: &str) -> Vec<Block> {
    let mut blocks = vec![Block { tag: tag.to_owned(), first_line: 0, code: String::new() }];
    for (index, line) in text.split_inclusive('\n').enumerate() {
        let marks = line.trim_end();
        let is_divider = marks.len() >= SHORTEST_DIVIDER && marks.bytes().all(|byte| byte == b'_');
        match blocks.last_mut() {
            Some(block) if !is_divider => block.code += line,
            _ => blocks.push(Block { tag: tag.to_owned(), first_line: index + 1, code: String::new() }),
        }
    }
    blocks
}

/// One block with each piece on its own lines, or straight after the piece before where they overlap.
pub fn joined(tag: &str, pieces: &[Block]) -> Block {
    let (mut code, mut lines) = (String::new(), 0);
    for piece in pieces {
        code += &"\n".repeat(piece.first_line.saturating_sub(lines));
        lines = lines.max(piece.first_line) + piece.code.lines().count();
        code.extend(piece.code.lines().flat_map(|line| [line, "\n"]));
    }
    Block { tag: tag.to_owned(), first_line: 0, code }
}

/// The language in a label such as `python3 []`, `{.cpp}` or `Java [sol1-Java]`.
pub fn language_in(label: &str) -> String {
    let is_part = |character: char| character.is_ascii_alphanumeric() || "+#".contains(character);
    label
        .trim_start_matches(|character| !is_part(character))
        .chars()
        .take_while(|&character| is_part(character))
        .collect::<String>()
        .to_lowercase()
}
