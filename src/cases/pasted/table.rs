//! Cases as the rows of a spreadsheet, under a heading that names their parts.

use super::Flaw;
use super::draft::{Finished, Label, Slot};
use super::literal::{Literal, Node};
use super::scan::Scanner;

/// `None` if the text is no such table.
pub fn read(text: &str) -> Option<Result<Vec<Finished>, Flaw>> {
    let reader = |delimiter| {
        csv::ReaderBuilder::new().delimiter(delimiter).flexible(true).from_reader(text.as_bytes())
    };
    let (heading, reader) = [b',', b';', b'\t'].into_iter().map(reader).find_map(|mut reader| {
        let heading = reader.headers().ok()?.clone();
        let labels: Vec<_> = heading.iter().filter_map(Label::of).collect();
        let has_grid = labels.contains(&Label::Input) || labels.contains(&Label::Slot(Slot::Grid));
        let is_plain = !heading.as_slice().contains(['[', '{', '=', ':']);
        (has_grid && is_plain && heading.len() > 1).then_some((heading, reader))
    })?;
    let mut scanner = Scanner::default();
    let add = |row: csv::Result<csv::StringRecord>| {
        let row = row.map_err(|error| Flaw::new(0, error.to_string()))?;
        let start = row.position().map_or(0, |position| position.byte() as usize);
        let at = text.len() - text[start..].trim_start().len();
        if row.len() > heading.len() {
            return Err(Flaw::new(
                at,
                "this row has more cells than the heading: an array needs quotes round it",
            ));
        }
        let cells = heading.iter().zip(&row).filter(|(_, cell)| !cell.trim().is_empty());
        let fields: Vec<_> = cells
            .map(|(key, cell)| (key.to_owned(), Node { at, value: Literal::Quoted(cell.to_owned()) }))
            .collect();
        if fields.is_empty() { Ok(()) } else { scanner.unnamed(Node { at, value: Literal::Object(fields) }) }
    };
    Some(reader.into_records().try_for_each(add).and_then(|()| scanner.finish()))
}
