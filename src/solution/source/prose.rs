//! Telling code from the titles, rules and remarks that stand round it.
//!
//! A parser cannot tell prose from broken code, so lines are told by their looks. Only a line that
//! stands outside every declaration can be prose, and a doubtful one is code.

use super::blocks::Block;
use super::nesting::Nesting;
use super::sought::Sought;
use crate::support::spelling;

/// The words that start a declaration in any of the languages, and those that start a statement.
const DECLARING: &str = "abstract async auto bool char class const constexpr data def defmodule double enum export \
    extern final float fn from fun func function impl import include inline int interface internal let long mod \
    module namespace object package private protected pub public record require sealed short static struct \
    template trait type typealias typedef unsigned use using val var vector void";
const STATING: &str = "assert break case catch continue del do elif else elsif end except finally for global if \
    nonlocal pass print puts raise return try while with yield";

const DIRECTIVES: &str =
    "include define undef pragma if ifdef ifndef elif else endif region endregion nullable lang";

/// Erlang's, which follow a hyphen.
const ATTRIBUTES: &str =
    "module export import define record include include_lib compile type spec ifdef endif";

/// Words that are common in English and that code does not use.
const ENGLISH: &str = "the we an that are my I was because which uses every should";

const RULE_MARKS: &str = "=-_*~#+`─━═—";
const SHORTEST_RULE: usize = 3;

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// The code with its prose blanked, so that every line keeps its number.
pub fn without_prose(text: &str, sought: Sought) -> String {
    let lines = text.lines().zip(prose_lines(text, sought));
    lines.flat_map(|(line, is_prose)| [if is_prose { "" } else { line }, "\n"]).collect()
}

/// Splits at the prose between attempts. Code that names no entry goes with the attempt after it,
/// or else with the last.
pub fn attempts(block: &Block, sought: Sought) -> Vec<Block> {
    let starting_at = |line| Block { tag: block.tag.clone(), first_line: line, code: String::new() };
    let (mut attempts, mut open, mut has_entry) = (Vec::new(), starting_at(block.first_line), false);
    for (index, (line, is_prose)) in block.code.lines().zip(prose_lines(&block.code, sought)).enumerate() {
        if is_prose && has_entry {
            attempts.push(std::mem::replace(&mut open, starting_at(block.first_line + index)));
            has_entry = false;
        }
        has_entry |= !is_prose && sought.is_in(line);
        open.code.extend([if is_prose { "" } else { line }, "\n"]);
    }
    match attempts.last_mut() {
        Some(last) if !has_entry => last.code += &open.code,
        _ => attempts.push(open),
    }
    attempts
}

/// Only what lies between an editor plug-in's `@lc code=start` and `@lc code=end`, which is what it submits.
pub fn submitted_part(text: &str) -> Option<String> {
    const START: &str = "@lc code=start";
    let mut is_inside = false;
    let lines = text.lines().flat_map(|line| {
        is_inside &= !line.contains("@lc code=end");
        let kept = if is_inside { line } else { "" };
        is_inside |= line.contains(START);
        [kept, "\n"]
    });
    text.contains(START).then(|| lines.collect())
}

/// For each line, whether it is prose.
pub fn prose_lines(text: &str, sought: Sought) -> Vec<bool> {
    let lines: Vec<_> = text.lines().collect();
    let mut is_prose = vec![false; lines.len()];
    let mut nesting = Nesting::default();
    // How far the code's outermost lines are indented, and whether its last line was further in.
    let (mut margin, mut is_in_body) = (None, false);
    // Whether the last outermost line opened a body that no brace closes, as in Python and Erlang.
    let mut is_braceless = false;
    let mut prose_since = None;
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
        let (indent, line) = (line.len() - line.trim_start().len(), line.trim());
        let is_inner = margin.is_some_and(|margin| indent > margin);
        let heads_braces = lines.get(index + 1).is_some_and(|next| next.trim() == "{");
        is_prose[index] = match prose_since {
            _ if nesting.is_in_text() => false,
            _ if !is_inner && is_rule(line) => true,
            _ if nesting.is_open() || heads_braces => false,
            None if is_inner && is_in_body => false,
            None if !is_inner && values_given_by(line) > 1 => true,
            Some(_) if values_given_by(line) > usize::from(!is_inner) => true,
            // Remarks quote code, indented, after the code has ended.
            Some(_) if is_inner && !is_in_body => !sought.is_in(line) && !line.ends_with('{'),
            _ if is_in_body && line.starts_with('#') => false,
            _ => !looks_like_code(line),
        };
        if is_prose[index] {
            prose_since.get_or_insert(index);
            nesting = Nesting::default();
            continue;
        }
        match prose_since.take() {
            // The body goes on, so what interrupted it is a fault in the code.
            Some(start) if is_inner && is_in_body && !line.starts_with("class ") => {
                is_prose[start..index].fill(false);
            }
            Some(_) => margin = Some(indent),
            None => margin = Some(indent.min(margin.unwrap_or(indent))),
        }
        nesting.read(line);
        let is_outermost = margin == Some(indent);
        if is_outermost {
            is_braceless =
                ["def ", "class ", "module ", "defmodule "].iter().any(|start| line.starts_with(start))
                    && !line.contains(['{', ';'])
                    || line.ends_with("->")
                    || line.contains(") when ");
        }
        is_in_body = is_braceless || !is_outermost && !line.ends_with(['}', ';']) || line.ends_with(':');
    }
    is_prose
}

/// A row of one mark, perhaps round a title, or a fence.
fn is_rule(line: &str) -> bool {
    let Some(mark) = line.chars().next().filter(|&mark| RULE_MARKS.contains(mark)) else { return false };
    line.chars().take_while(|&character| character == mark).count() >= SHORTEST_RULE
}

fn looks_like_code(line: &str) -> bool {
    let is_name_part = |character: char| character.is_ascii_alphanumeric() || "_$".contains(character);
    let rest = line.trim_start_matches(is_name_part);
    let first = &line[..line.len() - rest.len()];
    if let Some(directive) = line.strip_prefix('#') {
        let word = directive.trim_start().split(|character| !is_name_part(character)).next();
        return directive.starts_with(['[', '!'])
            || word.is_some_and(|word| is_among(DIRECTIVES, word)) && !is_sentence(directive);
    }
    let is_listed = ["- ", "* ", "> ", "["].iter().any(|start| line.starts_with(start))
        && !line[1..].starts_with(char::is_alphabetic)
        || first.starts_with(|character: char| character.is_ascii_digit());
    if is_listed || is_sentence(line) || rest.starts_with("://") {
        return false;
    }
    if first.is_empty() {
        let is_attribute = line
            .strip_prefix('-')
            .and_then(|rest| rest.split([' ', '(']).next())
            .is_some_and(|word| is_among(ATTRIBUTES, word));
        return is_attribute
            || line.starts_with(['{', '}', '(', ')', '[', ']', '@', '"', '\'', '/', ';', '<', '.', '%']);
    }
    // `Input: board = ...` labels an example, while `STEPS: list = ...` declares a variable.
    let is_title_case = first.starts_with(char::is_uppercase) && first.contains(char::is_lowercase);
    let is_label = is_title_case && rest.starts_with(": ");
    let assigns = rest.split_once('=').is_some_and(|(target, _)| {
        target.split_whitespace().count() <= 1 || target.starts_with([':', ',', '<', '*']) || !is_title_case
    });
    let calls = first != "O" && (rest.starts_with('(') || rest.starts_with(['.', '<']) && rest.contains('('));
    let ends_as_code = line.ends_with([';', '{', '}', '(', '[', '\\']);
    let declares = (is_among(DECLARING, first) || is_among(STATING, first)) && !rest.starts_with(": ");
    !is_label && (declares || assigns || calls || ends_as_code || has_mistyped_keyword(line))
}

/// Whether a line that looks like code declares something, where a note might only quote a statement.
pub fn starts_declaration(line: &str, sought: Sought) -> bool {
    const OPENINGS: [&str; 8] = ["@", "}", "-", "<", "#", "(define", "(require", "(struct"];
    let first =
        line.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap_or_default();
    if is_among(DECLARING, first) {
        // `use a set here` has neither the marks of code nor the brevity of `module Solution`.
        let has_marks =
            line.contains(['(', '{', ';', '=', ':', '<', '*', '"', '\'']) || line.contains("import ");
        return has_marks || line.split_whitespace().count() <= 2;
    }
    let opens_body =
        (line.ends_with('{') && !line.ends_with("= {")) || line.ends_with("->") || line.contains(") when ");
    let is_marked = OPENINGS.iter().any(|opening| line.starts_with(opening)) && !line.starts_with("# ");
    let defines_entry = sought.is_in(line) && line.contains(['=', '{']);
    !is_among(STATING, first) && (opens_body || is_marked || defines_entry || has_mistyped_keyword(line))
}

/// How many names the line gives a literal to, if it does nothing else: 2 for `row = 1, col = 1`.
fn values_given_by(line: &str) -> usize {
    let is_name = |word: &str| {
        word.starts_with(char::is_alphabetic)
            && word.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
    };
    let is_literal = |text: &str| {
        let outside_quotes = text.split(['"', '\'']).step_by(2);
        outside_quotes.flat_map(str::chars).all(|mark| mark.is_ascii_digit() || "[], -".contains(mark))
    };
    let parts: Vec<_> = line.split('=').collect();
    let [first, between @ .., last] = &parts[..] else { return 0 };
    let is_pair = |part: &&str| {
        part.rsplit_once(',').is_some_and(|(value, name)| is_literal(value) && is_name(name.trim()))
    };
    if is_name(first.trim()) && between.iter().all(is_pair) && is_literal(last) { parts.len() - 1 } else { 0 }
}

fn is_sentence(line: &str) -> bool {
    let before_quotes = line.split(['"', '\'', '#', '/']).next().unwrap_or_default();
    !line.ends_with([';', '{', '}'])
        && !before_quotes.contains('=')
        && before_quotes.split(' ').any(|word| is_among(ENGLISH, word))
}

/// Such as `improt os` or `Class Solution:`.
fn has_mistyped_keyword(line: &str) -> bool {
    let resembles = |word: &str, keyword: &str| spelling::slips(word, keyword).is_some();
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        [first, name, ..] if name.starts_with("Solution") => resembles(first, "class"),
        [first, _] => ["import", "package", "return"].iter().any(|keyword| resembles(first, keyword)),
        [_, _, "import", ..] => true,
        [_, name, ..] => name.split_once('(').is_some_and(|(name, _)| name.len() > 1) && line.ends_with("):"),
        _ => false,
    }
}
