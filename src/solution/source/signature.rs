//! Telling the language of code that no grammar accepts, from the way its entry is declared.

use super::entry;

/// A tag, and what the line that declares an entry holds in that language. The first that fits counts.
const BRACED: &[(&str, &[&str])] = &[
    ("cpp", &["vector<"]),
    ("cpp", &["vector <"]),
    ("c", &["**", "Size"]),
    ("go", &["func", "[][]"]),
    ("rs", &["fn ", "Vec<"]),
    ("kt", &["fun ", "Array<"]),
    ("php", &["function ", "($"]),
    ("ts", &[": number"]),
    ("cs", &["[][] UpdateBoard"]),
    ("cs", &["[][] ColorBorder"]),
    ("java", &["[][] ", "int"]),
    ("js", &["function"]),
    ("js", &["const ", "=>"]),
];

/// The tag of the language, if it is one that gridfuzz knows.
pub fn language_tag(code: &str) -> Option<&'static str> {
    let is_comment = |line: &str| line.starts_with(['#', '/', '*']);
    let mut headers =
        code.lines().map(str::trim).filter(|line| !is_comment(line) && entry::is_mentioned(line));
    let (has_braces, has_end) = (code.contains('{'), code.lines().any(|line| line.trim() == "end"));
    let is_elixir = code.contains("defmodule ");
    headers.find_map(|header| match header.strip_prefix("def ") {
        Some(_) if is_elixir || header.contains("Array[") => None,
        Some(_) if has_end && !header.ends_with(':') => Some("rb"),
        Some(_) => Some("py"),
        None => BRACED
            .iter()
            .find(|(_, signs)| has_braces && signs.iter().all(|sign| header.contains(sign)))
            .map(|&(tag, _)| tag),
    })
}
