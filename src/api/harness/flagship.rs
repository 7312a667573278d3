//! A user's solution to a flagship problem.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::{fs, io};

use serde::Serialize;

use super::engine::Tested;
use crate::api::Failure;
use crate::cases::corpus::{self, CorpusEntry};
use crate::contract::{Bounds, Case, Domain, Implementation, Problem};
use crate::grid::Grid;
use crate::judge::confirm::ConfirmedFailure;
use crate::judge::diagnose::Diagnosis;
use crate::judge::function::Function;
use crate::judge::solver::Actual;
use crate::support::locked;

/// As in `gridfuzz sweep`.
const SWEPT_COLOURS: u16 = 2;

type Solve<P, Cell> = dyn Fn(&Case<P>) -> Vec<Vec<Cell>> + Send + Sync;

pub struct Flagship<P: Problem, Cell>(Arc<Solve<P, Cell>>);

impl<P: Problem, Cell> Flagship<P, Cell> {
    pub fn new(solve: impl Fn(&Case<P>) -> Vec<Vec<Cell>> + Send + Sync + 'static) -> Self {
        Self(Arc::new(solve))
    }
}

/// How `answer` differs from the right one, if it does.
fn compare<Cell>(answer: &[Vec<Cell>], expected: &Grid<impl Copy + Into<i32>>) -> Option<Actual>
where
    Cell: Copy + TryInto<u32> + Serialize,
{
    let (shape, word) = (expected.shape(), |&cell: &Cell| cell.try_into().ok().map(|code| code as i32));
    let has_shape = answer.len() == shape.rows && answer.iter().all(|row| row.len() == shape.cols);
    if has_shape
        && answer.iter().flatten().map(word).eq(expected.cells().iter().map(|&cell| Some(cell.into())))
    {
        return None;
    }
    Some(match answer.iter().flatten().map(word).collect::<Option<Vec<_>>>() {
        Some(words) if has_shape => Actual::Grid(Grid::from_cells(shape, &words)),
        _ => Actual::Malformed(serde_json::json!(answer)),
    })
}

impl<P: Problem, Cell: Copy + TryInto<u32> + Serialize + 'static> Tested for Flagship<P, Cell> {
    type Problem = P;
    type Case = Case<P>;

    fn bounds(&self) -> Bounds {
        Bounds::default()
    }

    fn swept_values(&self) -> u16 {
        SWEPT_COLOURS
    }

    fn function(&self) -> Function<P> {
        let (solve, reference) =
            (self.0.clone(), Mutex::new((P::kernel(Implementation::Recursive), Grid::default())));
        Function::new(move |case| {
            let answer = solve(case);
            let (kernel, expected) = &mut *locked(&reference);
            kernel.solve(case, expected);
            compare(&answer, expected)
        })
    }

    fn case(&self, case: Case<P>) -> Case<P> {
        case
    }

    fn failure(&self, failure: &ConfirmedFailure<P>, diagnosis: &Diagnosis) -> Failure<Case<P>> {
        Failure::of_flagship(failure, diagnosis)
    }

    fn read(&self, folder: &Path, domain: Domain) -> Result<Vec<Case<P>>, Box<dyn Error>> {
        let mut cases = Vec::new();
        for path in corpus::files_in(folder)? {
            let Some(entry) = CorpusEntry::<P>::parse_flagship(&path, &fs::read(&path)?)? else { continue };
            if P::domain(&entry.input.grid) <= entry.domain.map_or(domain, |own| own.max(domain)) {
                cases.extend(entry.history.into_iter().chain([entry.input]));
            }
        }
        Ok(cases)
    }

    fn save(&self, folder: &Path, failure: &ConfirmedFailure<P>, guards: &str) -> io::Result<PathBuf> {
        corpus::add(
            folder,
            &CorpusEntry::of_flagship(guards.to_owned(), failure.case.clone(), failure.history.clone()),
        )
    }
}
