//! A case that is being put together from values with or without names.

use serde_json::Value;

use super::literal::{Literal, Node, plain};
use super::{AnyCase, Flaw};
use crate::problem::{CaseError, Rules};
use crate::problems::border::Border;
use crate::problems::reveal::Reveal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Grid,
    Click,
    Row,
    Col,
    Color,
    Expected,
    /// The answer too, unless an expected one comes with it, as in LeetCode's result panel.
    Output,
}

/// What a label or a key announces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Slot(Slot),
    Input,
    /// Prose follows, which may quote boards.
    Explanation,
    /// What a solution printed follows.
    Printed,
}

impl Label {
    pub fn of(word: &str) -> Option<Self> {
        let word: String = word.chars().map(plain).filter(|character| character.is_alphanumeric()).collect();
        Some(Self::Slot(match word.to_lowercase().as_str() {
            "input" | "inputs" | "args" | "arguments" | "输入" | "輸入" => return Some(Self::Input),
            "explanation" | "解释" | "解釋" | "说明" | "說明" => return Some(Self::Explanation),
            "board" | "grid" | "棋盘" | "棋盤" => Slot::Grid,
            "click" | "点击" | "點擊" => Slot::Click,
            "row" | "r0" => Slot::Row,
            "col" | "column" | "c0" => Slot::Col,
            "color" | "colour" | "颜色" | "顏色" => Slot::Color,
            "stdout" | "标准输出" => return Some(Self::Printed),
            "output" | "answer" | "输出" | "輸出" => Slot::Output,
            "expected" | "expectedoutput" | "expectedanswer" | "预期结果" | "预期输出" => {
                Slot::Expected
            }
            _ => return None,
        }))
    }
}

impl Slot {
    fn name(self) -> &'static str {
        ["grid", "click", "row", "col", "color", "expected answer", "output"][self as usize]
    }

    pub fn is_answer(self) -> bool {
        matches!(self, Self::Expected | Self::Output)
    }
}

#[derive(Default)]
pub struct Draft {
    slots: [Option<Node>; 7],
    pub name: Option<String>,
}

/// A finished draft. Places are byte offsets.
pub struct Finished {
    pub at: usize,
    pub name: Option<String>,
    pub case: Result<AnyCase, Flaw>,
    pub expected: Option<Value>,
}

impl Draft {
    fn get(&self, slot: Slot) -> Option<&Node> {
        self.slots[slot as usize].as_ref()
    }

    pub fn has(&self, slot: Slot) -> bool {
        self.get(slot).is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.slots.iter().all(Option::is_none)
    }

    pub fn is_complete(&self) -> bool {
        self.missing().is_none()
    }

    /// Whether it was begun and still lacks an argument.
    pub fn is_pending(&self) -> bool {
        !self.is_empty() && !self.is_complete()
    }

    fn missing(&self) -> Option<&'static str> {
        let lacking = [Slot::Row, Slot::Col, Slot::Color]
            .into_iter()
            .filter(|&slot| !self.has(slot))
            .collect::<Vec<_>>();
        match lacking.as_slice() {
            _ if !self.has(Slot::Grid) => Some("board or grid"),
            _ if self.has(Slot::Click) => None,
            [_, _, _] => Some("click (for reveal) or row, col and color (for border)"),
            lacking => lacking.first().map(|slot| slot.name()),
        }
    }

    /// Where a value without a name belongs, judging by its form.
    pub fn slot_for(&self, node: &Node) -> Slot {
        match node.items() {
            Some(items)
                if self.is_pending()
                    && self.has(Slot::Grid)
                    && items.iter().all(|item| item.text().is_some()) =>
            {
                Slot::Click
            }
            Some(_) => Slot::Grid,
            None => [Slot::Row, Slot::Col].into_iter().find(|&slot| !self.has(slot)).unwrap_or(Slot::Color),
        }
    }

    pub fn put(&mut self, slot: Slot, node: Node) -> Result<(), Flaw> {
        if self.has(slot) {
            return Err(Flaw::new(node.at, format!("the case already has its {}", slot.name())));
        }
        self.slots[slot as usize] = Some(node);
        Ok(())
    }

    pub fn into_values(self) -> impl Iterator<Item = (Slot, Node)> {
        let slots =
            [Slot::Grid, Slot::Click, Slot::Row, Slot::Col, Slot::Color, Slot::Expected, Slot::Output];
        slots.into_iter().zip(self.slots).filter_map(|(slot, node)| Some((slot, node?)))
    }

    pub fn finish(self) -> Result<Finished, Flaw> {
        let at = self.slots.iter().flatten().map(|node| node.at).min().unwrap_or(0);
        let (Some(grid), None) = (self.get(Slot::Grid), self.missing()) else {
            return Err(Flaw::new(at, format!("this case has no {}", self.missing().unwrap_or_default())));
        };
        let rest = |slots: &[Slot], cell: fn(&Node) -> Value| {
            std::iter::once(grid_json(grid, cell))
                .chain(slots.iter().filter_map(|&slot| self.get(slot)).map(number))
                .collect::<Vec<_>>()
        };
        let (case, cell): (_, fn(&Node) -> Value) = match (self.get(Slot::Click), self.get(Slot::Color)) {
            (Some(click), Some(_)) => {
                return Err(Flaw::new(
                    click.at,
                    "this case has both a click and a color, so its problem is unclear",
                ));
            }
            (Some(_), None) => {
                (Reveal::from_json(&rest(&[Slot::Click], letter)).map(AnyCase::Reveal), letter)
            }
            (None, _) => (
                Border::from_json(&rest(&[Slot::Row, Slot::Col, Slot::Color], number)).map(AnyCase::Border),
                number,
            ),
        };
        Ok(Finished {
            at,
            case: case.map_err(|error| Flaw::new(self.culprit(&error).unwrap_or(grid).at, error.to_string())),
            expected: self
                .get(Slot::Expected)
                .or(self.get(Slot::Output))
                .map(|expected| grid_json(expected, cell)),
            name: self.name,
        })
    }

    /// The value that an error is about.
    fn culprit(&self, error: &CaseError) -> Option<&Node> {
        let row = |index: usize| self.get(Slot::Grid)?.items()?.get(index);
        match *error {
            CaseError::Ragged { row: index, .. } => row(index),
            CaseError::UnknownCell { row: index, col, .. } => {
                row(index).map(|row| row.items().and_then(|cells| cells.get(col)).unwrap_or(row))
            }
            CaseError::Outside { row, rows, .. } if !self.has(Slot::Click) => {
                self.get(if (0..rows as i64).contains(&row) { Slot::Col } else { Slot::Row })
            }
            CaseError::Outside { .. } | CaseError::Revealed { .. } => self.get(Slot::Click),
            CaseError::Argument { name, .. } => match Label::of(name)? {
                Label::Slot(slot) => self.get(slot),
                _ => None,
            },
            CaseError::Empty | CaseError::TooLarge { .. } => None,
        }
    }
}

/// A value with whole numbers in it, however they were written. Anything else stays as it is, for
/// the error message.
fn number(node: &Node) -> Value {
    match &node.value {
        Literal::Array(items) => items.iter().map(number).collect(),
        Literal::Object(_) => Value::Object(Default::default()),
        Literal::Bare(text) | Literal::Quoted(text) => {
            let text: String = text.trim().chars().map(plain).collect();
            let whole = text.strip_suffix(".0").unwrap_or(&text).parse::<i64>();
            whole.map_or_else(|_| text.into(), Value::from)
        }
    }
}

/// A Minesweeper cell in LeetCode's spelling.
fn letter(node: &Node) -> Value {
    match number(node) {
        Value::String(text) if text.len() == 1 => text.to_uppercase().into(),
        Value::Number(digit) => digit.to_string().into(),
        other => other,
    }
}

fn grid_json(grid: &Node, cell: fn(&Node) -> Value) -> Value {
    let Some(rows) = grid.items() else { return number(grid) };
    let is_separator = |character: char| matches!(plain(character), ' ' | ',');
    let separated = rows.iter().filter_map(Node::text).any(|row| row.contains(is_separator));
    let row_json = |row: &Node| match &row.value {
        Literal::Array(cells) => cells.iter().map(cell).collect(),
        // Unquoted numbers are a flat list, not rows of digits.
        Literal::Bare(word) if word.parse::<f64>().is_ok() => number(row),
        Literal::Bare(text) | Literal::Quoted(text) => {
            let piece = |text: &str| cell(&Node { at: row.at, value: Literal::Bare(text.to_owned()) });
            if separated {
                text.split(is_separator).filter(|word| !word.is_empty()).map(piece).collect()
            } else {
                text.trim().split_inclusive(|_| true).map(piece).collect()
            }
        }
        Literal::Object(_) => number(row),
    };
    rows.iter().map(row_json).collect()
}
