//! The corpus of a user's own problem. Its entries hold no answers, since the user's reference has them.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::Deserialize;
use serde_json::{Value, json};

use super::folder::{files_in, write_entry};
use super::{Damaged, StoredProblem, by_line, parse_stored, problem_of};
use crate::grid::{Grid, Pos, Shape};
use crate::problem::{Case, MAX_SIDE};
use crate::problems::own::Own;

#[derive(Deserialize)]
struct Entry {
    #[serde(default)]
    history: Vec<Input>,
    input: Input,
}

#[derive(Deserialize)]
struct Input {
    grid: Vec<Vec<String>>,
    #[serde(default)]
    start: [usize; 2],
}

pub struct OwnCorpus<'a, const HAS_START: bool> {
    pub folder: &'a Path,
    /// Cells are stored by these, so that entries outlive a change in the order of the values.
    pub labels: Vec<String>,
}

/// An entry's file, and its history with its case last.
type Stored<const HAS_START: bool> = (PathBuf, Vec<Case<Own<HAS_START>>>);

impl<const HAS_START: bool> OwnCorpus<'_, HAS_START> {
    const PROBLEM: StoredProblem = if HAS_START { StoredProblem::GridAt } else { StoredProblem::Grid };

    pub fn entries(&self) -> io::Result<Vec<Stored<HAS_START>>> {
        let mut entries = Vec::new();
        for path in files_in(self.folder)? {
            let cases = self.parse(&path, &fs::read(&path)?).map_err(io::Error::other)?;
            entries.extend(cases.map(|cases| (path, cases)));
        }
        Ok(entries)
    }

    fn parse(&self, path: &Path, bytes: &[u8]) -> Result<Option<Vec<Case<Own<HAS_START>>>>, Damaged> {
        if problem_of(path, bytes)? != Self::PROBLEM {
            return Ok(None);
        }
        let Entry { history, input } = parse_stored(path, bytes)?;
        let cases: Result<_, _> = history.iter().chain([&input]).map(|input| self.case(input)).collect();
        cases.map(Some).map_err(|cause| Damaged::at_key(path, bytes, "input", &cause))
    }

    fn case(&self, Input { grid, start: [row, col] }: &Input) -> Result<Case<Own<HAS_START>>, String> {
        let (shape, at) = (Shape::new(grid.len(), grid.first().map_or(0, Vec::len)), Pos::new(*row, *col));
        if grid.iter().any(|row| row.len() != shape.cols)
            || shape.cells() == 0
            || shape.longest_side() > MAX_SIDE
        {
            return Err(format!("the grid is not a rectangle of 1 to {MAX_SIDE} rows and columns"));
        } else if !shape.contains(at) {
            return Err(format!("{at} is outside the {shape} board"));
        }
        let cell = |label: &String| {
            let index = self.labels.iter().position(|known| known == label);
            index
                .map(|index| index as u16)
                .ok_or_else(|| format!("the cell {label} is not among this harness's values"))
        };
        let cells: Vec<_> = grid.iter().flatten().map(cell).collect::<Result<_, _>>()?;
        Ok(Case::of(Grid::from_cells(shape, &cells), at, ()))
    }

    /// Adds an entry, unless its cases are there already. Returns the file that has them.
    pub fn add(
        &self,
        guards: &str,
        history: &[Case<Own<HAS_START>>],
        case: &Case<Own<HAS_START>>,
    ) -> io::Result<PathBuf> {
        fs::create_dir_all(self.folder)?;
        let is_same = |(_, cases): &Stored<HAS_START>| cases.split_last() == Some((case, history));
        if let Some((path, _)) = self.entries()?.into_iter().find(is_same) {
            return Ok(path);
        }
        let history: Vec<_> = history.iter().map(|case| self.input(case)).collect();
        let history = if history.is_empty() {
            String::new()
        } else {
            format!("  \"history\": [{}],\n", history.join(", "))
        };
        let (problem, cases) = (Self::PROBLEM, format!("{history}  \"input\": {}", self.input(case)));
        let text = format!(
            "{{\n  \"format\": 1,\n  \"problem\": \"{problem}\",\n  \"guards\": {},\n{cases}\n}}\n",
            json!(guards)
        );
        write_entry(self.folder, &problem.to_string(), guards, &cases, &text)
    }

    fn input(&self, case: &Case<Own<HAS_START>>) -> String {
        let grid = Value::from(case.grid.nested(|cell| self.labels[usize::from(cell)].as_str()));
        let Pos { row, col } = case.play.at;
        let start = if HAS_START { format!(",\n    \"start\": [{row},{col}]") } else { String::new() };
        format!("{{\n    \"grid\": {}{start}\n  }}", by_line(&grid, "    "))
    }
}
