//! Python 2, which LeetCode runs too. Where `old_interpreter` cannot run it, its syntax is translated
//! here, and its meaning in `driver/gridfuzz_python2.py`.

use tree_sitter::Node;

use crate::solution::source::syntax::{self, Editor, Parsed};

const OLD_NAMES: &[&str] = &[
    "xrange",
    "unichr",
    "unicode",
    "basestring",
    "long",
    "raw_input",
    "cmp",
    "iteritems",
    "iterkeys",
    "itervalues",
    "has_key",
    "maxint",
    "izip",
    "izip_longest",
    "imap",
    "ifilter",
];

/// LeetCode's template for Python 2 has the first two.
const OLD_TEXTS: &[&str] =
    &["(object)", ":type ", "env python2", "bin/python2", "import Queue", "from Queue "];

/// Whether the file shows signs of Python 2, and has no syntax that only Python 3 has.
pub fn is_possible(parsed: &Parsed) -> bool {
    let is_indented_by = |space: char| parsed.text.lines().any(|line| line.starts_with(space));
    let has_sign = OLD_TEXTS.iter().any(|sign| parsed.text.contains(sign))
        || (is_indented_by('\t') && is_indented_by(' '))
        || parsed.find(&["identifier"]).any(|name| OLD_NAMES.contains(&parsed.of(name)))
        || parsed.find(&["future_import_statement"]).next().is_some()
        || translate(parsed) != parsed.text;
    has_sign && !syntax::descendants(parsed.root()).any(is_python_3)
}

fn is_python_3(node: Node) -> bool {
    match node.kind() {
        "type" | "nonlocal_statement" | "interpolation" | "named_expression" | "match_statement" => true,
        "list_splat_pattern" => node.parent().is_some_and(|parent| parent.kind() == "pattern_list"),
        _ => false,
    }
}

/// The same program in syntax that Python 3 can parse.
pub fn translate(parsed: &Parsed) -> String {
    let mut editor = parsed.editor();
    for node in syntax::descendants(parsed.root()) {
        let (text, range) = (parsed.of(node), node.byte_range());
        match node.kind() {
            "print_statement" => editor.wrap(range.start + "print".len()..range.end, "(", ")"),
            "chevron" => editor.replace(range, "''"),
            "<>" => editor.replace(range, "!="),
            "integer" if text.ends_with(['l', 'L']) => editor.blank(range.end - 1..range.end),
            "string" if text.starts_with('`') => {
                editor.replace(range, format!("repr({})", text.trim_matches('`')))
            }
            "except_clause" => {
                syntax::child(node, ",")
                    .into_iter()
                    .for_each(|comma| editor.replace(comma.byte_range(), " as "));
            }
            "raise_statement" => {
                if let Some(comma) =
                    syntax::child(node, "expression_list").and_then(|list| syntax::child(list, ","))
                {
                    editor.replace(comma.byte_range(), "(");
                    editor.insert(range.end, ")");
                }
            }
            _ => {}
        }
    }
    unpack_tuple_parameters(parsed, &mut editor);
    editor.finish()
}

/// Python 2's `lambda (row, col): ...` and `def visit((row, col)): ...`.
fn unpack_tuple_parameters(parsed: &Parsed, editor: &mut Editor) {
    for pattern in parsed.find(&["tuple_pattern"]) {
        let function = pattern
            .parent()
            .filter(|list| list.kind().ends_with("parameters"))
            .and_then(|list| list.parent());
        let Some((function, body)) =
            function.and_then(|function| Some((function, function.child_by_field_name("body")?)))
        else {
            continue;
        };
        let (name, names) = (format!("gridfuzz_{}", pattern.start_byte()), parsed.of(pattern));
        editor.replace(pattern.byte_range(), &name);
        match (function.kind(), syntax::children(body).first()) {
            ("lambda", _) => editor.wrap(body.byte_range(), "[", &format!(" for {names} in [{name}]][0]")),
            // No statement can go before a compound one on its line, but a test can bind names.
            (_, Some(first)) if first.kind() == "if_statement" || first.kind() == "for_statement" => {
                let bound: Vec<_> = syntax::words(names)
                    .enumerate()
                    .map(|(index, word)| format!("({word} := {name}[{index}])"))
                    .collect();
                let part = first
                    .child_by_field_name("condition")
                    .or(first.child_by_field_name("right"))
                    .unwrap_or(*first);
                editor.wrap(part.byte_range(), &format!("([{}] and (", bound.join(", ")), "))");
            }
            (_, first) => editor.insert(first.unwrap_or(&body).start_byte(), format!("{names} = {name}; ")),
        }
    }
}
