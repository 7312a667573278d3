//! Cases as the rows of a spreadsheet, under a heading that names their parts.

use csv::{StringRecord, StringRecordsIntoIter};

use super::Flaw;
use super::draft::Draft;
use super::literal::{Literal, Node};
use super::records::{Keep, Records};
use super::vocabulary::{Label, Slot, Vocabulary};

const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];

/// How many rows may stand above the heading.
const MOST_TITLE_ROWS: usize = 20;

/// `None` if the text is no such table.
pub fn read<T>(text: &str, vocabulary: &Vocabulary, keep: Keep<T>) -> Option<Result<Vec<T>, Flaw>> {
    let mut delimiters = stated_delimiter(text).into_iter().chain(DELIMITERS);
    let (heading, mut rows) = delimiters.find_map(|delimiter| under_heading(text, delimiter, vocabulary))?;
    let mut records = Records::new(vocabulary, keep);
    let add = |row: csv::Result<StringRecord>| {
        let row = row.map_err(|error| Flaw::new(0, error.to_string()))?;
        // The end of a fence, where the table was copied from a chat or a write-up.
        if row.as_slice().trim() == "```" {
            return Ok(());
        }
        let start = row.position().map_or(0, |position| position.byte() as usize);
        let at = text.len() - text[start..].trim_start().len();
        if row.iter().skip(heading.len()).any(|cell| !cell.trim().is_empty()) {
            return Err(Flaw::new(
                at,
                "this row has more cells than the heading: an array needs quotes round it",
            ));
        }
        let cells = heading.iter().zip(&row).filter(|(_, cell)| !cell.trim().is_empty());
        let fields: Vec<_> = cells
            .map(|(key, cell)| (key.to_owned(), Node { at, value: Literal::Bare(cell.to_owned()) }))
            .collect();
        if fields.is_empty() { Ok(()) } else { records.unnamed(Node { at, value: Literal::Object(fields) }) }
    };
    Some(rows.try_for_each(add).and_then(|()| records.finish()))
}

/// Excel takes the delimiter from a first line such as `sep=;`.
fn stated_delimiter(text: &str) -> Option<u8> {
    let (word, rest) = text.trim_start_matches(['\u{feff}', '"']).split_at_checked("sep=".len())?;
    rest.bytes().next().filter(|mark| word.eq_ignore_ascii_case("sep=") && mark.is_ascii())
}

/// The heading and the rows below it. Titles may stand above it, but nothing that could be a case.
fn under_heading<'a>(
    text: &'a str,
    delimiter: u8,
    vocabulary: &Vocabulary,
) -> Option<(StringRecord, StringRecordsIntoIter<&'a [u8]>)> {
    let mut builder = csv::ReaderBuilder::new();
    let mut rows = builder
        .delimiter(delimiter)
        .flexible(true)
        .has_headers(false)
        .from_reader(text.as_bytes())
        .into_records();
    let holds_no_case = |row: &StringRecord| {
        let text = row.as_slice().trim_end();
        !text.ends_with('[') && !["[[", "[\"", "['", "{"].iter().any(|start| text.contains(start))
    };
    let top = rows.by_ref().take(MOST_TITLE_ROWS + 1).map_while(Result::ok).take_while(holds_no_case);
    // Only the quotes round its grids show a table of one column.
    let may_have_one_column = vocabulary.is_grid_a_whole_case() && text.contains("\n\"[");
    let (_, heading) = top.enumerate().find(|(above, row)| {
        (row.len() > 1 || may_have_one_column) && is_heading(row, *above > 0, vocabulary)
    })?;
    Some((heading, rows))
}

/// Prose may have words such as `grid` between commas, so below a title a heading must name a whole case.
fn is_heading(row: &StringRecord, is_below_title: bool, vocabulary: &Vocabulary) -> bool {
    let draft = Draft::new(vocabulary);
    let mut labels: Vec<_> = row.iter().filter_map(|cell| draft.label(cell)).collect();
    labels.dedup();
    let has = |slot| labels.contains(&Label::Slot(slot));
    let is_plain = !row.as_slice().contains(['[', '{', '=', ':']);
    let is_sentence = labels.len() == 1 && row.iter().any(|cell| cell.starts_with(' '));
    let names_enough = if labels.contains(&Label::Input) {
        !(is_below_title && is_sentence)
    } else {
        let names_a_case = vocabulary.problems().any(|problem| vocabulary.slots(problem).all(has));
        !is_sentence && (names_a_case || has(Slot::Grid) && !is_below_title)
    };
    names_enough && is_plain
}
