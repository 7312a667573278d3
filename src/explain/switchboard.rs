//! One program that holds many edits, of which the harness switches on one at a time.
//!
//! Each edited condition or statement stands beside the original, behind a call of `within(first,
//! last)`, which tells whether the chosen edit's number is in that range. Each has lines of its own, so
//! the compiler's errors tell which edits to leave out.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;
use std::ops::Range;

use tree_sitter::Node;

use super::edits::{Cost, Edit};
use crate::solution::build::{BuildContext, Built};
use crate::solution::find::Candidate;
use crate::solution::probes::{Blocks, Detail, Expressions, Probing, Shape, instrument};
use crate::solution::source::syntax::{self, Parsed};
use crate::solution::worker::Program;

/// Compilers find errors in phases, so it takes a few rounds to be rid of them all.
const MOST_ROUNDS: usize = 8;

/// The code that the edits of one build may add. A Java method holds no more than 64 KiB.
const BUILD_CHARS: usize = 45_000;

/// What the test before an edit adds to a build.
const TEST_CHARS: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    /// Statements that must count as one, as the body of an `if` without braces.
    Group,
    Statements,
    Condition,
    /// An operation or a constant, in a language without statements.
    Expression,
}

/// The smallest piece of code round an edit that can be chosen while the program runs.
#[derive(Clone, Debug)]
pub struct Site {
    range: Range<usize>,
    form: Form,
    chars: usize,
}

impl Site {
    pub fn of(edit: &Edit, code: &Parsed, probing: &Probing) -> Option<Self> {
        let span = edit.span();
        let inner = code.root().descendant_for_byte_range(span.start, span.end)?;
        let is_in_function = |node: &Node| code.function_of(*node).is_some();
        let in_statements = || {
            successors(Some(inner), Node::parent).take_while(is_in_function).find_map(|node| {
                let is_condition =
                    node.parent().into_iter().flat_map(|outer| [Some(outer), outer.parent()]).flatten().any(
                        |head| {
                            code.is_any(head, &[Shape::Branch, Shape::Loop])
                                && code.condition(head) == Some(node)
                        },
                    );
                if is_condition {
                    Some((node.byte_range(), Form::Condition))
                } else {
                    statements(node, &span, code, probing)
                }
            })
        };
        let (range, form) = match probing.expressions {
            Some(language) => (expression(inner, code, language)?.byte_range(), Form::Expression),
            None => in_statements()?,
        };
        let chars = code.text[range.clone()].split_whitespace().map(str::len).sum::<usize>() + TEST_CHARS;
        Some(Self { range, form, chars })
    }
}

/// The operation whose operator is edited, or else the edited node. It must be where a call can stand.
fn expression<'tree>(edited: Node<'tree>, code: &Parsed, language: &Expressions) -> Option<Node<'tree>> {
    let is_its_operator =
        |outer: &Node| (language.operation)(code, *outer).is_some_and(|(operator, _)| operator == edited);
    let site = edited.parent().filter(is_its_operator).unwrap_or(edited);
    // A function's name is no value, and nor is a member's.
    let is_part =
        code.text[site.end_byte()..].starts_with('(') || code.text[..site.start_byte()].ends_with(['.', ':']);
    let is_value = (site.child_count() == 0 && !is_part)
        || code.of(site).parse::<i64>().is_ok()
        || language.known_operation(code, site).is_some();
    let is_closed = successors(Some(site), Node::parent).any(|node| (language.is_closed)(code, node));
    (is_value && !is_closed).then_some(site)
}

/// A run of statements goes on to the end of its block, so that sites nest, and names stay in scope.
fn statements(
    node: Node,
    span: &Range<usize>,
    code: &Parsed,
    probing: &Probing,
) -> Option<(Range<usize>, Form)> {
    let to_the_end =
        |first: Node| Some(first.start_byte()..syntax::children(first.parent()?).last()?.end_byte());
    let range = if code.is_lone_body(node) {
        return Some((node.byte_range(), Form::Group));
    } else if code.is_statement(node) {
        if code.is(node, Shape::Declaration) { to_the_end(node)? } else { node.byte_range() }
    } else if code.is(node, Shape::Block) {
        let may_be_first =
            |child: &&Node| child.start_byte() <= span.start && probing.starts_a_group(code, **child);
        to_the_end(*syntax::children(node).iter().rfind(may_be_first)?)?
    } else {
        return None;
    };
    let rest_of_line = code.text[range.end..].lines().next().unwrap_or_default().trim();
    let has_own_lines =
        code.indent_at(range.start).is_some() && (rest_of_line.is_empty() || rest_of_line.starts_with('#'));
    (span.end <= range.end && (has_own_lines || probing.style != Blocks::Indented))
        .then_some((range, Form::Statements))
}

impl Probing {
    fn starts_a_group(&self, code: &Parsed, statement: Node) -> bool {
        code.is_statement(statement)
            && (self.style != Blocks::Indented || code.indent_at(statement.start_byte()).is_some())
    }

    fn within(&self, first: usize, last: usize) -> String {
        match self.expressions {
            Some(language) => (language.call)("within", &[&first.to_string(), &last.to_string()]),
            None => format!("{}within({first}, {last})", self.prefix),
        }
    }

    /// The first of `choices` whose test holds, or else `otherwise`. The text starts after `indent`.
    fn if_else(&self, choices: &[(String, String)], otherwise: &str, indent: &str) -> String {
        let deeper = |body: &str| format!("\n{indent} {}\n{indent}", body.replace('\n', "\n "));
        let chain = choices.iter().map(|(test, body)| match self.style {
            Blocks::Braces => format!("if ({test}) {{\n{body}\n}} else "),
            Blocks::Indented => format!("if {test}:{}el", deeper(body)),
            Blocks::Keywords => format!("if {test}\n{body}\nels"),
        });
        chain.collect::<String>()
            + &match self.style {
                Blocks::Braces => format!("{{\n{otherwise}\n}}"),
                Blocks::Indented => format!("se:{}", deeper(otherwise).trim_end()),
                Blocks::Keywords => format!("e\n{otherwise}\nend"),
            }
    }
}

/// The edits at each site. The sites are in the order of the text, and an outer one comes first.
type Layout<'a> = BTreeMap<(usize, Reverse<usize>, Form), Vec<&'a Edit>>;

struct Writer<'a> {
    code: &'a Parsed,
    probing: &'a Probing,
    waiting: Layout<'a>,
    /// The edits so far, each with how many lines it takes. The first has the number 1.
    written: Vec<(&'a Edit, usize)>,
}

impl<'a> Writer<'a> {
    fn text(&mut self, range: Range<usize>) -> String {
        let (mut text, mut done) = (String::new(), range.start);
        while let Some(next) = self.waiting.first_entry().filter(|next| next.key().0 < range.end) {
            let ((start, Reverse(end), form), edits) = next.remove_entry();
            text += &self.code.text[done..start];
            text += &self.site(start..end, form, &edits);
            done = end;
        }
        text + &self.code.text[done..range.end.max(done)]
    }

    fn site(&mut self, range: Range<usize>, form: Form, edits: &[&'a Edit]) -> String {
        let (probing, first) = (self.probing, self.written.len() + 1);
        let mut choices = Vec::new();
        for edit in edits {
            let edited = edit.applied(&self.code.text[range.clone()], range.start);
            let edited = if edited.trim().is_empty() && probing.style == Blocks::Indented {
                "pass".to_owned()
            } else {
                edited
            };
            self.written.push((edit, edited.matches('\n').count() + usize::from(form < Form::Condition)));
            choices.push((probing.within(self.written.len(), self.written.len()), edited));
        }
        if let Some(Expressions { choice: [open, then, otherwise, close], .. }) = probing.expressions {
            let tests: String = choices
                .iter()
                .map(|(test, edited)| format!("{open}\n{test}{then}{edited}{otherwise}"))
                .collect();
            return format!("{tests}\n{}{}", self.text(range), close.repeat(choices.len()));
        }
        // The sum tells this test from an edit's own, by which its lines are found.
        let any = format!("{}within({first} + 0, {})", probing.prefix, self.written.len());
        let (indent, original) =
            (self.code.indent_at(range.start).unwrap_or_default(), self.text(range.clone()));
        // The original comes first, so that it is what types are inferred from.
        let [and, or, not] = probing.logic;
        if form == Form::Condition {
            // Python's grammar takes a line that is indented less for a block's end, even inside brackets.
            let line = self.code.text[..range.start].rsplit('\n').next().unwrap_or_default();
            let next_line = format!("\n{} ", &line[..line.len() - line.trim_start().len()]);
            let each: Vec<_> =
                choices.iter().map(|(test, edited)| format!("{next_line}{test} {and} ({edited})")).collect();
            return format!(
                "({not}{any} {and} ({original}) {or}{next_line}{any} {and} ({}))",
                each.join(&format!(" {or}"))
            );
        }
        // The chain's end is never reached, but a compiler wants every way to be complete.
        let chain = probing.if_else(&choices, &self.code.text[range], indent);
        let [open, close] = if form == Form::Group { probing.group } else { ["", ""] };
        format!("{open}{}{close}", probing.if_else(&[(format!("{not}{any}"), original)], &chain, indent))
    }
}

/// The edits in groups, each of which fits one switchboard.
pub fn in_builds(edits: Vec<(&Edit, Site)>) -> Vec<Vec<(&Edit, Site)>> {
    let (mut builds, mut chars) = (Vec::<Vec<_>>::new(), 0);
    for (edit, site) in edits {
        builds.resize_with(chars / BUILD_CHARS + 1, Vec::new);
        chars += site.chars;
        builds.last_mut().expect("it was just made").push((edit, site));
    }
    builds
}

pub struct Switchboard<'a> {
    pub built: Built,
    /// The first has the number 1.
    pub edits: Vec<&'a Edit>,
}

impl<'a> Switchboard<'a> {
    /// Builds as many of the edits as compile, to run as `original` does.
    pub fn build(
        candidate: &Candidate,
        original: &Program,
        context: &BuildContext,
        code: &'a Parsed,
        mut edits: Vec<(&'a Edit, Site)>,
    ) -> Option<Self> {
        let language = candidate.language;
        for _ in 0..MOST_ROUNDS {
            let mut writer =
                Writer { code, probing: &language.probing, waiting: Layout::new(), written: Vec::new() };
            for (edit, Site { range, form, .. }) in &edits {
                writer.waiting.entry((range.start, Reverse(range.end), *form)).or_default().push(edit);
            }
            let parsed = candidate.parse(writer.text(0..code.text.len()));
            tracing::debug!(is_sound = !parsed.root().has_error(), "the switchboard is written");
            let (text, _) = instrument(&parsed, &parsed.text, &language.probing, Detail::Rounds);
            let owners = owners_of_lines(&text, &writer.written);
            let draft = candidate.edited(&text);
            let broken: BTreeSet<_> =
                match draft.build_draft(original, context, |line| owners.contains_key(&line)) {
                    Ok(built) => {
                        return Some(Self {
                            built,
                            edits: writer.written.into_iter().map(|(edit, _)| edit).collect(),
                        });
                    }
                    Err(lines) => lines.iter().map(|line| std::ptr::from_ref(owners[line])).collect(),
                };
            tracing::debug!(edits = edits.len(), broken = broken.len(), "some edits do not compile");
            if !broken.is_empty() {
                edits.retain(|&(edit, _)| !broken.contains(&std::ptr::from_ref(edit)));
            } else if edits.iter().any(|(edit, _)| edit.cost == Cost::Statement) {
                // An error elsewhere mostly comes from an edit of the flow, such as a `return` that is gone.
                edits.retain(|(edit, _)| edit.cost != Cost::Statement);
            } else {
                edits.truncate(edits.len() / 2);
            }
            if edits.is_empty() {
                break;
            }
        }
        None
    }
}

fn owners_of_lines<'a>(text: &str, written: &[(&'a Edit, usize)]) -> BTreeMap<usize, &'a Edit> {
    let mut owners = BTreeMap::new();
    for (number, line) in (1..).zip(text.lines()) {
        let tested =
            line.split("within(").skip(1).filter_map(|call| call.split_once(',')?.0.parse::<usize>().ok());
        for &(edit, more_lines) in tested.filter_map(|edit| written.get(edit.checked_sub(1)?)) {
            owners.extend((number..=number + more_lines).map(|line| (line, edit)));
        }
    }
    owners
}
