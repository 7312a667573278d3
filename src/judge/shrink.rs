//! Making a failing case as small and as plain as it can be.
//!
//! [`Shrinker`] edits the grid greedily. That can stop at a local minimum, so [`minimise`] then
//! tries every smaller board of up to [`EXHAUSTIVE_CELLS`] cells.

use std::ops::{ControlFlow, Range};
use std::time::{Duration, Instant};

use super::solver::Halt;
use super::{Judge, RawFailure};
use crate::grid::{Grid, Pos, Shape, Symmetry};
use crate::problem::{Case, Cases, Domain, JUDGED_SIDE};

const EXHAUSTIVE_CELLS: usize = 12;

/// The time for trying every smaller board, and the little that it gets where the greedy result
/// is so large that the failure surely needs room.
const SEARCH_TIME: Duration = Duration::from_secs(2);
const TOKEN_SEARCH_TIME: Duration = Duration::from_millis(100);

enum Edit<P: Cases> {
    Drop {
        rows: Range<usize>,
        cols: Range<usize>,
    },
    Clear(Range<usize>),
    /// An open board of another shape, which reaches sizes that dropping lines cannot.
    Reshape(Shape, Symmetry),
    MoveStart(Pos),
    Replace(Case<P>),
}

impl<P: Cases> Edit<P> {
    fn apply(&self, case: &Case<P>) -> Case<P> {
        match self {
            Self::Drop { rows, cols } => without(case, rows, cols),
            Self::Clear(cells) => {
                let mut cleared = case.clone();
                P::clear(&mut cleared, cells.clone());
                cleared
            }
            Self::Reshape(shape, symmetry) => {
                let mut open = Case::of(
                    Grid::filled(*shape, case.start_cell()),
                    symmetry.pos(*shape, Pos::default()),
                    case.play.paint,
                );
                P::clear(&mut open, 0..shape.cells());
                open
            }
            Self::MoveStart(at) => Case::of(case.grid.clone(), *at, case.play.paint),
            Self::Replace(other) => other.clone(),
        }
    }
}

/// The case without some rows and columns. A start among them moves to the nearest that is left.
pub fn without<P: Cases>(case: &Case<P>, rows: &Range<usize>, cols: &Range<usize>) -> Case<P> {
    let shape = Shape::new(case.rows() - rows.len(), case.cols() - cols.len());
    let old = |index: usize, gap: &Range<usize>| if index < gap.start { index } else { index + gap.len() };
    let new = |index: usize, gap: &Range<usize>| {
        if index < gap.end { index.min(gap.start) } else { index - gap.len() }
    };
    let grid = Grid::from_fn(shape, |pos| case.grid[Pos::new(old(pos.row, rows), old(pos.col, cols))]);
    Case::of(
        grid,
        shape.clamp(Pos::new(new(case.play.at.row, rows), new(case.play.at.col, cols))),
        case.play.paint,
    )
}

/// `longest`, then half of it, and so on down to 1.
fn halvings(longest: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(longest), |&len| (len > 1).then(|| len.div_ceil(2))).filter(|&len| len > 0)
}

/// Stretches of `0..len`, long ones first and from the end backwards.
fn stretches(len: usize, longest: usize) -> impl Iterator<Item = Range<usize>> {
    halvings(longest)
        .flat_map(move |size| (1..=len).rev().step_by(size).map(move |end| end.saturating_sub(size)..end))
}

fn drop_lines<P: Cases>(case: &Case<P>) -> Vec<Edit<P>> {
    let Shape { rows, cols } = case.shape();
    let mut gaps: Vec<_> = stretches(rows, rows - 1).map(|rows| (rows, 0..0)).collect();
    gaps.extend(stretches(cols, cols - 1).map(|cols| (0..0, cols)));
    // A diagonal feature survives only if a row and a column go together.
    if rows > 1 && cols > 1 {
        gaps.extend(
            [0, rows - 1].into_iter().flat_map(|row| [0, cols - 1].map(|col| (row..row + 1, col..col + 1))),
        );
    }
    gaps.sort_by_key(|(gone_rows, gone_cols)| (rows - gone_rows.len()) * (cols - gone_cols.len()));
    gaps.into_iter().map(|(rows, cols)| Edit::Drop { rows, cols }).collect()
}

fn clear_cells<P: Cases>(case: &Case<P>) -> Vec<Edit<P>> {
    stretches(case.shape().cells(), case.shape().cells()).map(Edit::Clear).collect()
}

/// For each number of rows, the widest legal shape with fewer cells than `cells`.
pub fn just_smaller(cells: usize) -> impl Iterator<Item = Shape> {
    (1..cells.min(JUDGED_SIDE + 1)).map(move |rows| Shape::new(rows, ((cells - 1) / rows).min(JUDGED_SIDE)))
}

fn reshape<P: Cases>(case: &Case<P>) -> Vec<Edit<P>> {
    let corners = |shape| [0, 3].map(|corner| Edit::Reshape(shape, Symmetry::nth(corner)));
    just_smaller(case.shape().cells()).flat_map(corners).collect()
}

fn simplify_values<P: Cases>(case: &Case<P>) -> Vec<Edit<P>> {
    P::simpler_values(case).into_iter().map(Edit::Replace).collect()
}

fn move_start<P: Cases>(case: &Case<P>) -> Vec<Edit<P>> {
    let Pos { row, col } = case.play.at;
    let first = case.shape().positions().take(2 * EXHAUSTIVE_CELLS);
    let nearer = halvings(row)
        .map(|by| Pos::new(row - by, col))
        .chain(halvings(col).map(|by| Pos::new(row, col - by)));
    first.chain(nearer).map(Edit::MoveStart).collect()
}

/// The order that every accepted edit must lower, which is why shrinking ends.
fn size<P: Cases>(case: &Case<P>) -> (usize, u64, Pos) {
    (case.shape().cells(), P::complexity(case), case.play.at)
}

/// Proposes simpler legal cases, and moves on to those that the caller finds to fail as well.
pub struct Shrinker<P: Cases> {
    best: Case<P>,
    domain: Domain,
    pass: usize,
    edits: Vec<Edit<P>>,
    next_edit: usize,
    /// Passes that have ended since an edit was accepted.
    idle_passes: usize,
}

type Pass<P> = fn(&Case<P>) -> Vec<Edit<P>>;

impl<P: Cases> Shrinker<P> {
    const PASSES: [Pass<P>; 5] = [drop_lines, simplify_values, reshape, move_start, clear_cells];

    pub fn new(case: Case<P>, domain: Domain) -> Self {
        Self { edits: Self::PASSES[0](&case), best: case, domain, pass: 0, next_edit: 0, idle_passes: 0 }
    }

    pub fn best(&self) -> &Case<P> {
        &self.best
    }

    pub fn propose(&mut self) -> Option<Case<P>> {
        let best_size = size(&self.best);
        while self.idle_passes <= Self::PASSES.len() {
            let Some(edit) = self.edits.get(self.next_edit) else {
                self.idle_passes += 1;
                self.pass = (self.pass + 1) % Self::PASSES.len();
                (self.edits, self.next_edit) = (Self::PASSES[self.pass](&self.best), 0);
                continue;
            };
            self.next_edit += 1;
            let mut candidate = edit.apply(&self.best);
            if candidate == self.best {
                continue;
            }
            P::repair(&mut candidate, self.domain);
            if size(&candidate) < best_size {
                return Some(candidate);
            }
        }
        None
    }

    pub fn accept(&mut self, case: Case<P>) {
        // A new shape makes dropping lines worth another go. Otherwise the pass carries on.
        if case.shape() != self.best.shape() {
            (self.pass, self.next_edit) = (0, 0);
        }
        self.edits = Self::PASSES[self.pass](&case);
        (self.best, self.idle_passes) = (case, 0);
    }
}

/// Shrinks greedily, keeping the kind of failure.
pub fn descend<P: Cases>(
    judge: &mut Judge<P>,
    mut best: RawFailure<P>,
    domain: Domain,
    deadline: Instant,
) -> Result<RawFailure<P>, Halt> {
    let mut shrinker = Shrinker::new(best.case.clone(), domain);
    while let Some(case) = shrinker.propose().filter(|_| Instant::now() < deadline) {
        if let Some(actual) = judge.one(&case)?.filter(|actual| actual.verdict() == best.actual.verdict()) {
            shrinker.accept(case.clone());
            best = RawFailure { case, actual };
        }
    }
    Ok(best)
}

/// Shrinks greedily, then looks through all smaller boards that are small enough to enumerate.
pub fn minimise<P: Cases>(
    judge: &mut Judge<P>,
    finding: RawFailure<P>,
    domain: Domain,
    deadline: Instant,
) -> Result<RawFailure<P>, Halt> {
    let mut best = descend(judge, finding, domain, deadline)?;
    let verdict = best.actual.verdict();
    let time =
        if best.case.shape().cells() <= 2 * EXHAUSTIVE_CELLS { SEARCH_TIME } else { TOKEN_SEARCH_TIME };
    let search_ends = deadline.min(Instant::now() + time);
    for family in P::relatives(&best.case, domain) {
        let shapes = Shape::up_to(EXHAUSTIVE_CELLS.min(best.case.shape().cells() - 1));
        let cases = shapes.filter_map(|shape| family.at(shape)).flat_map(|space| space.cases());
        let found = judge.search(cases, |case, actual, _| match actual {
            Some(actual) if actual.verdict() == verdict => {
                ControlFlow::Break(Some(RawFailure { case: case.clone(), actual }))
            }
            _ if Instant::now() >= search_ends => ControlFlow::Break(None),
            _ => ControlFlow::Continue(()),
        })?;
        match found {
            Some(Some(smaller)) => best = descend(judge, smaller, domain, deadline)?,
            Some(None) => break,
            None => {}
        }
    }
    Ok(best)
}
