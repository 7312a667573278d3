//! Splitting a file into the pieces of code that it holds.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

/// A piece of code, with its place in the file.
#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    /// The language that the file claims for it, in lower case.
    pub tag: String,
    /// Counted from 0.
    pub first_line: usize,
    pub code: String,
}

/// Splits at lines of underscores, between which people paste one solution after another.
pub fn pasted(tag: &str, text: &str) -> Vec<Block> {
    let mut blocks = vec![Block { tag: tag.to_owned(), first_line: 0, code: String::new() }];
    for (index, line) in text.split_inclusive('\n').enumerate() {
        let is_rule = line.trim_end().len() >= 5 && line.trim_end().bytes().all(|byte| byte == b'_');
        match blocks.last_mut() {
            Some(block) if !is_rule => block.code += line,
            _ => blocks.push(Block { tag: tag.to_owned(), first_line: index + 1, code: String::new() }),
        }
    }
    blocks
}

/// The code without the titles and remarks that were pasted above and below it.
pub fn without_prose(code: &str) -> String {
    const OPENINGS: &[&str] = &[
        "class ",
        "def ",
        "from ",
        "import ",
        "package ",
        "using ",
        "public ",
        "var ",
        "let ",
        "const ",
        "function ",
        "func ",
        "fun ",
        "fn ",
        "impl ",
        "use ",
        "struct ",
        "typedef ",
        "static ",
        "int",
        "char",
        "void ",
        "vector<",
        "#include",
        "#define",
        "/*",
        "<?php",
    ];
    let lines: Vec<_> = code.lines().collect();
    let first =
        lines.iter().position(|line| OPENINGS.iter().any(|opening| line.starts_with(opening))).unwrap_or(0);
    let last = lines
        .iter()
        .rposition(|line| line.starts_with(['}', ' ', '\t']) || *line == "end")
        .unwrap_or(lines.len());
    lines
        .iter()
        .enumerate()
        .map(
            |(index, line)| {
                if (first..=last).contains(&index) { format!("{line}\n") } else { "\n".to_owned() }
            },
        )
        .collect()
}

/// The code blocks of a write-up.
pub fn markdown(text: &str) -> Vec<Block> {
    // A fence straight after an HTML tag is, strictly, still HTML. Authors never mean that.
    let mut fenced = false;
    let lines = text.lines().map(|line| {
        let line = shortcode_as_fence(line).unwrap_or_else(|| line.to_owned());
        fenced ^= line.trim_start().starts_with("```");
        if !fenced && line.starts_with('<') { "\n".to_owned() } else { line + "\n" }
    });
    let text: String = lines.collect();
    let (mut blocks, mut open) = (Vec::new(), None);
    for (event, range) in Parser::new(&text).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(kind)), _) => {
                let line = text[..range.start].matches('\n').count();
                let (tag, first_line) = match kind {
                    CodeBlockKind::Fenced(info) => (language_in(&info), line + 1),
                    CodeBlockKind::Indented => (String::new(), line),
                };
                open = Some(Block { tag, first_line, code: String::new() });
            }
            (Event::Text(code), Some(block)) => block.code += &code,
            (Event::End(TagEnd::CodeBlock), _) => blocks.extend(open.take()),
            _ => {}
        }
    }
    blocks
}

/// The language in an info string such as `python3 []`, `{.cpp}` or `Java [sol1-Java]`.
fn language_in(info: &str) -> String {
    let is_part = |character: char| character.is_ascii_alphanumeric() || "+#".contains(character);
    info.trim_start_matches(|character| !is_part(character))
        .chars()
        .take_while(|&character| is_part(character))
        .collect::<String>()
        .to_lowercase()
}

/// Hugo's `{{< highlight go >}}` and Jekyll's `{% highlight go %}`, and their ends.
fn shortcode_as_fence(line: &str) -> Option<String> {
    let inner =
        ["{{<", "{{%", "{%"].iter().find_map(|opening| line.trim().strip_prefix(opening))?.trim_start();
    match inner.strip_prefix("highlight") {
        Some(arguments) => Some(format!("```{}", language_in(arguments))),
        None => inner
            .strip_prefix('/')
            .or(inner.strip_prefix("end"))?
            .trim_start()
            .starts_with("highlight")
            .then(|| "```".to_owned()),
    }
}
