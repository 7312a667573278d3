//! Walking a text and gathering its values into cases.

use super::Flaw;
use super::draft::{Draft, Finished, Label, Slot};
use super::literal::{Cursor, Literal, Node, plain};

#[derive(Default)]
pub struct Scanner {
    draft: Draft,
    finished: Vec<Finished>,
    /// Whether all is prose but the examples, each of which starts at an `Input` label.
    is_statement: bool,
    /// Whether such a label has come, and its grid has not.
    awaits_grid: bool,
}

/// A text that is more than cases and remarks is read again, as a problem's statement.
pub fn cases(text: &str) -> Result<Vec<Finished>, Flaw> {
    Scanner::default().scan(text).or_else(|flaw| {
        match (Scanner { is_statement: true, ..Scanner::default() }).scan(text) {
            Ok(examples) if !examples.is_empty() => Ok(examples),
            _ => Err(flaw),
        }
    })
}

/// Punctuation between values, and Markdown's emphasis, code and quotation marks.
fn is_filler(character: char) -> bool {
    character.is_whitespace() || ",;*`>。".contains(character)
}

/// Moves past a label such as `grid =` or `**Input:**`, if one is next.
fn label(cursor: &mut Cursor) -> Option<Label> {
    let mut ahead = cursor.clone();
    let mut word = ahead.take(|character| character.is_alphanumeric() || character == '_');
    ahead.skip(|character| " *`".contains(character));
    if word.eq_ignore_ascii_case("expected") {
        word += &ahead.take(char::is_alphabetic);
    }
    let label = Label::of(&word)?;
    // LeetCode's result panel puts `Input` and `Output` on lines of their own.
    let heading = matches!(label, Label::Input | Label::Printed | Label::Slot(Slot::Expected | Slot::Output))
        && ahead.peek() == Some('\n');
    let introduces = ahead.eat(|character| ":=".contains(character)) && ahead.peek() != Some('=');
    (introduces || heading).then(|| *cursor = ahead).map(|()| label)
}

/// Whether a grid begins here.
fn at_grid(cursor: &Cursor) -> bool {
    let mut ahead = cursor.clone();
    ahead.eat_word("vec!");
    ahead.eat(|character| character == '[') && {
        ahead.skip(char::is_whitespace);
        ahead.eat_word("vec!");
        ahead.eat(|character| "[\"'".contains(character))
    }
}

/// Whether a grid begins here, perhaps after punctuation and its label.
fn at_arguments(cursor: &Cursor) -> bool {
    let mut ahead = cursor.clone();
    ahead.skip(is_filler);
    let is_grid = label(&mut ahead).is_none_or(|label| label == Label::Slot(Slot::Grid));
    ahead.skip(is_filler);
    is_grid && at_grid(&ahead)
}

/// Whether a grid begins here that looks like one of ours, and not like an anchor or a table of steps.
fn at_real_grid(cursor: &Cursor) -> bool {
    let is_cell = |cell: &Node| {
        cell.text().is_some_and(|text| {
            text.len() == 1 && text != "0" || text.parse::<u16>().is_ok_and(|colour| colour > 0)
        })
    };
    let grid = at_grid(cursor).then(|| cursor.clone().literal().ok()).flatten();
    let rows = grid.as_ref().and_then(Node::items).unwrap_or_default();
    !rows.is_empty() && rows.iter().all(|row| row.items().is_some_and(|cells| cells.iter().all(is_cell)))
}

/// Whether a label begins here, and not a sentence's end such as "return the board:".
fn at_label_in_prose(cursor: &Cursor) -> bool {
    let mut ahead = cursor.clone();
    match label(&mut ahead) {
        Some(Label::Slot(Slot::Grid)) => {
            ahead.skip(is_filler);
            at_grid(&ahead) || !ahead.peek().is_some_and(char::is_alphanumeric)
        }
        other => matches!(other, Some(Label::Input | Label::Slot(Slot::Expected | Slot::Output))),
    }
}

/// Whether the line reads like "529. Minesweeper" or "[1034] Coloring A Border".
fn is_title(cursor: &Cursor) -> bool {
    let line = cursor.rest().chars().map(plain).take_while(|&character| character != '\n');
    let mut start = line.skip_while(|&character| "[(".contains(character)).take(200).peekable();
    start.peek().is_some_and(|character| character.is_alphanumeric())
        && !cursor.rest().starts_with("[[")
        && start.any(char::is_alphabetic)
}

impl Scanner {
    fn scan(mut self, text: &str) -> Result<Vec<Finished>, Flaw> {
        self.text(text)?;
        self.finish()
    }

    pub fn finish(mut self) -> Result<Vec<Finished>, Flaw> {
        self.close()?;
        Ok(self.finished)
    }

    fn text(&mut self, text: &str) -> Result<(), Flaw> {
        let mut cursor = Cursor::new(text);
        loop {
            if self.is_statement && !self.draft.is_pending() {
                self.skip_to_example(text, &mut cursor)?;
            }
            cursor.skip(is_filler);
            let Some(next) = cursor.peek() else { return Ok(()) };
            match label(&mut cursor) {
                Some(Label::Input) => {
                    self.close()?;
                    self.awaits_grid = true;
                }
                Some(Label::Explanation) => skip_explanation(&mut cursor),
                Some(Label::Printed) => skip_printed(&mut cursor),
                Some(Label::Slot(slot)) => {
                    cursor.skip(|character| is_filler(character) && character != ',');
                    // The info string of a code fence.
                    if text[..cursor.at].ends_with("```") {
                        cursor.skip(char::is_alphanumeric);
                        cursor.skip(char::is_whitespace);
                    }
                    let is_blank = cursor.peek().is_none_or(char::is_alphabetic) && !at_grid(&cursor);
                    if !(slot.is_answer() && is_blank) {
                        self.put(slot, cursor.literal()?)?;
                    }
                }
                None if self.begins_value(next, &cursor) => self.unnamed(cursor.literal()?)?,
                None => self.skip_prose(&mut cursor)?,
            }
        }
    }

    /// A grid that starts a line outside every example may be a case, and so is not passed over.
    fn skip_to_example(&self, text: &str, cursor: &mut Cursor) -> Result<(), Flaw> {
        while cursor.peek().is_some() {
            let mut ahead = cursor.clone();
            let is_next = match label(&mut ahead) {
                Some(Label::Input | Label::Explanation | Label::Printed) => true,
                Some(Label::Slot(slot)) if slot.is_answer() => {
                    !self.draft.is_empty() && !self.draft.has(slot) && at_arguments(&ahead)
                }
                Some(Label::Slot(slot)) => slot == Slot::Grid && self.awaits_grid && at_arguments(&ahead),
                None => self.awaits_grid && at_grid(cursor),
            };
            if is_next {
                break;
            }
            let before = text[..cursor.at].trim_end_matches(' ');
            if (before.is_empty() || before.ends_with(['\n', '=', ':', '('])) && at_real_grid(cursor) {
                return Err(Flaw::new(cursor.at, "this grid is in no example"));
            } else if cursor.take(char::is_alphanumeric).is_empty() {
                cursor.advance();
            }
        }
        Ok(())
    }

    /// Reads the arguments of a call, and the answer that a test compares it with.
    fn call(&mut self, cursor: &mut Cursor) -> Result<(), Flaw> {
        self.close()?;
        loop {
            cursor.skip(is_filler);
            if cursor.eat(|character| character == ')') {
                break;
            }
            let label = label(cursor);
            cursor.skip(char::is_whitespace);
            let node = cursor.literal()?;
            let slot = if let Some(Label::Slot(slot)) = label { slot } else { self.draft.slot_for(&node) };
            self.put(slot, node)?;
        }
        let mut ahead = cursor.clone();
        ahead.skip(|character| " )".contains(character));
        let compares =
            ["===", "==", ",", ".toEqual(", ".toStrictEqual("].iter().any(|sign| ahead.eat_word(sign));
        ahead.skip(char::is_whitespace);
        if compares && at_grid(&ahead) {
            *cursor = ahead;
            self.put(Slot::Expected, cursor.literal()?)?;
        }
        self.close()
    }

    fn begins_value(&self, next: char, cursor: &Cursor) -> bool {
        match next {
            '{' => true,
            '\\' => cursor.rest().starts_with("\\["),
            '[' | '(' | '0'..='9' if self.draft.is_pending() => true,
            '[' | '0'..='9' => !is_title(cursor),
            '-' | '"' | '\'' => {
                self.draft.is_pending()
                    && cursor.rest().chars().nth(1).is_some_and(|second| second.is_ascii_digit())
            }
            _ => false,
        }
    }

    /// Moves to the end of the line, or to a label that starts a case. Prose that hides a grid is
    /// an error, so that no case is ever lost in silence.
    fn skip_prose(&mut self, cursor: &mut Cursor) -> Result<(), Flaw> {
        let (start, is_comment) = (cursor.at, cursor.rest().starts_with("//") || cursor.peek() == Some('#'));
        while cursor.peek().is_some_and(|character| character != '\n') {
            if at_label_in_prose(cursor) {
                return Ok(());
            } else if at_grid(cursor) && !is_comment {
                return Err(Flaw::new(
                    start,
                    "this text stands before a grid, but is no known label such as `board =`, `grid =` or `Output:`",
                ));
            } else if cursor.take(char::is_alphanumeric).is_empty() {
                let sign = cursor.peek();
                cursor.advance();
                if sign == Some('(') && at_arguments(cursor) && !is_comment {
                    self.call(cursor)?;
                } else if sign == Some('=') && self.draft.is_pending() && !is_comment {
                    return Err(Flaw::new(
                        start,
                        "unknown argument: the names are board, click, grid, row, col and color",
                    ));
                }
            }
        }
        Ok(())
    }

    fn close(&mut self) -> Result<(), Flaw> {
        if !self.draft.is_empty() {
            self.finished.push(std::mem::take(&mut self.draft).finish()?);
        }
        Ok(())
    }

    fn put(&mut self, slot: Slot, node: Node) -> Result<(), Flaw> {
        self.awaits_grid = false;
        let starts_another =
            !slot.is_answer() && self.draft.has(slot) && (slot == Slot::Grid || self.draft.is_complete());
        if starts_another {
            self.close()?;
        }
        self.draft.put(slot, node)
    }

    pub fn unnamed(&mut self, node: Node) -> Result<(), Flaw> {
        match node.value {
            Literal::Object(fields) => {
                self.close()?;
                let before = self.finished.len();
                self.object(fields)?;
                self.close()?;
                if self.finished.len() == before {
                    return Err(Flaw::new(
                        node.at,
                        "this object holds no case: it needs board and click, or grid, row, col and color",
                    ));
                }
                Ok(())
            }
            Literal::Array(items) if items.iter().any(|item| depth(item) > 1) => {
                items.into_iter().try_for_each(|item| self.unnamed(item))
            }
            Literal::Bare(_) | Literal::Quoted(_) if !self.draft.is_pending() => {
                Err(Flaw::new(node.at, "this value belongs to no case: a case starts with its grid"))
            }
            _ => self.put(self.draft.slot_for(&node), node),
        }
    }

    fn object(&mut self, fields: Vec<(String, Node)>) -> Result<(), Flaw> {
        let (mut named, mut name, mut others) = (Vec::new(), None, Vec::new());
        for (key, node) in fields.into_iter().filter(|(_, node)| !node.is_null()) {
            match Label::of(&key) {
                Some(Label::Input) => self.input(node)?,
                Some(Label::Slot(slot)) => named.push((slot, node)),
                _ if key.eq_ignore_ascii_case("name") => name = node.text().map(str::to_owned),
                _ => others.push(node),
            }
        }
        for (slot, node) in named {
            self.draft.put(slot, unquoted(node))?;
        }
        if !self.draft.is_empty() {
            self.draft.name = name.or(self.draft.name.take());
            return Ok(());
        }
        // A wrapper, such as {"title": ..., "cases": [...]}.
        let lists =
            others.into_iter().filter(|node| node.items().is_some_and(|items| items.iter().any(holds_grid)));
        lists.into_iter().try_for_each(|list| self.unnamed(list))
    }

    fn input(&mut self, node: Node) -> Result<(), Flaw> {
        match node.value {
            Literal::Object(fields) => self.object(fields),
            Literal::Quoted(text) => {
                // Places inside the string mean nothing in the file, so they all become its own.
                let mut inner = Self::default();
                inner.text(&text).map_err(|flaw| Flaw { at: node.at, ..flaw })?;
                if !inner.finished.is_empty() {
                    return Err(Flaw::new(node.at, "this input holds more than one case"));
                }
                inner
                    .draft
                    .into_values()
                    .try_for_each(|(slot, value)| self.draft.put(slot, moved(value, node.at)))
            }
            _ => self.unnamed(node),
        }
    }
}

fn skip_printed(cursor: &mut Cursor) {
    let is_answer = |label| matches!(label, Label::Slot(slot) if slot.is_answer()) || label == Label::Input;
    while cursor.peek().is_some() && !label(&mut cursor.clone()).is_some_and(is_answer) {
        cursor.skip(|character| character != '\n');
        cursor.skip(is_filler);
    }
}

fn skip_explanation(cursor: &mut Cursor) {
    let mut blank_so_far = false;
    while cursor.peek().is_some() && label(&mut cursor.clone()) != Some(Label::Input) {
        let Some(character) = cursor.advance() else { return };
        match character {
            '\n' if blank_so_far => return,
            '\n' => blank_so_far = true,
            _ if character.is_alphanumeric() => {
                blank_so_far = false;
                cursor.skip(char::is_alphanumeric);
            }
            _ => blank_so_far &= character.is_whitespace(),
        }
    }
}

/// How deep a value nests, along its first items. An object counts as deeper than a row.
fn depth(node: &Node) -> usize {
    match &node.value {
        Literal::Array(items) => 1 + items.first().map_or(0, depth),
        Literal::Object(_) => 2,
        _ => 0,
    }
}

fn holds_grid(node: &Node) -> bool {
    match &node.value {
        Literal::Object(fields) => fields
            .iter()
            .any(|(key, _)| matches!(Label::of(key), Some(Label::Input | Label::Slot(Slot::Grid)))),
        _ => depth(node) > 2,
    }
}

/// An array that was stored inside a string, as the array.
fn unquoted(node: Node) -> Node {
    let inner = node.text().filter(|text| text.starts_with('[')).and_then(|text| {
        let mut cursor = Cursor::new(text);
        cursor.literal().ok().filter(|_| cursor.peek().is_none())
    });
    inner.map(|inner| moved(inner, node.at)).unwrap_or(node)
}

fn moved(node: Node, at: usize) -> Node {
    let value = match node.value {
        Literal::Array(items) => Literal::Array(items.into_iter().map(|item| moved(item, at)).collect()),
        other => other,
    };
    Node { at, value }
}
