//! Bringing out the cases that an editor's plug-in keeps in the comments of a solution.

/// The first and the last line of the code, as plug-ins mark them.
const CODE_MARKS: [[&str; 2]; 2] =
    [["@lc code=start", "@lc code=end"], ["leetcode submit region begin", "leetcode submit region end"]];

/// The text with spaces in place of what hides its cases. Every byte offset stays.
pub fn uncovered(text: &str) -> String {
    let is_of_plug_in = text.contains("@lc app=") || CODE_MARKS.iter().any(|[start, _]| text.contains(start));
    let (mut shown, mut is_in_code) = (String::with_capacity(text.len()), false);
    for line in text.split_inclusive('\n') {
        is_in_code |= CODE_MARKS.iter().any(|[start, _]| line.contains(start));
        let test_box =
            line.find("[[").filter(|&at| line.contains("]]\\n") && !line[..at].contains(['{', '=', '"']));
        let hidden = match test_box {
            _ if is_in_code => line.trim_end().len(),
            Some(at) => at,
            None if is_of_plug_in => line.len() - line.trim_start_matches([' ', '\t', '/', '*', '#']).len(),
            None => 0,
        };
        shown += &" ".repeat(hidden);
        shown += &match test_box {
            Some(_) => line[hidden..].replace("\\n", "  ").replace("\\\"", " \""),
            None => line[hidden..].to_owned(),
        };
        is_in_code &= !CODE_MARKS.iter().any(|[_, end]| line.contains(end));
    }
    shown
}
