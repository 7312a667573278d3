//! The only place where answers are compared.

use std::collections::VecDeque;
use std::iter::Peekable;
use std::ops::ControlFlow;
use std::slice;
use std::time::Duration;

use super::solver::{Actual, Halt, Reply, Solver};
use crate::grid::{Grid, Shape};
use crate::problem::{Case, Implementation, Kernel, Move, Rules};

/// Batches grow until they take about this long, which hides the cost of a round trip.
const BATCH_TIME: Duration = Duration::from_millis(10);
const MAX_BATCH_CELLS: usize = 1 << 17;
const MAX_BATCH_CASES: usize = 1 << 14;

/// A panel's copies of a grid are to stay in the processor's cache.
const COPIED_CELLS: usize = 1 << 15;

/// The solver is restarted after this many cases, so that its history stays small.
const MAX_HISTORY: usize = 300_000;

/// A case that a solution failed.
#[derive(Clone, Debug)]
pub struct RawFailure<P: Rules> {
    pub case: Case<P>,
    pub actual: Actual,
}

/// Cases that wait to be judged.
pub struct Backlog<P: Rules, I: Iterator<Item = Case<P>>> {
    /// Cases of one shape, taken from `later` already.
    batch: VecDeque<Case<P>>,
    later: Peekable<I>,
}

impl<P: Rules, I: Iterator<Item = Case<P>>> Backlog<P, I> {
    pub fn new(cases: impl IntoIterator<IntoIter = I>) -> Self {
        Self { batch: VecDeque::new(), later: cases.into_iter().peekable() }
    }

    fn next_batch(&mut self, len_for: impl Fn(Shape) -> usize) -> Option<&[Case<P>]> {
        if self.batch.is_empty() {
            let shape = self.later.peek()?.shape();
            let alike = std::iter::from_fn(|| self.later.next_if(|case| case.shape() == shape));
            self.batch.extend(alike.take(len_for(shape)));
        }
        Some(self.batch.make_contiguous())
    }
}

/// Holds a solver to the reference's answers.
pub struct Judge<'a, P: Rules> {
    solver: Box<dyn Solver<P> + 'a>,
    reference: Box<dyn Kernel<P>>,
    /// The time allowed for one case.
    pub limit: Duration,
    /// The solver's time so far.
    pub spent: Duration,
    batch_cells: usize,
    /// The cases that the solver has been given since it started, except through [`Self::examine`].
    history: Vec<Case<P>>,
    expected: Vec<P::Cell>,
    reply: Reply,
}

impl<'a, P: Rules> Judge<'a, P> {
    pub fn new(solver: impl Solver<P> + 'a, limit: Duration) -> Self {
        Self::boxed(Box::new(solver), limit)
    }

    pub fn boxed(solver: Box<dyn Solver<P> + 'a>, limit: Duration) -> Self {
        Self {
            solver,
            reference: P::kernel(Implementation::Recursive),
            limit,
            spent: Duration::ZERO,
            batch_cells: 1,
            history: Vec::new(),
            expected: Vec::new(),
            reply: Reply::default(),
        }
    }

    pub fn solver(&self) -> &dyn Solver<P> {
        &*self.solver
    }

    /// The time that the last batch took.
    pub fn last_time(&self) -> Duration {
        self.reply.time
    }

    /// Restarts the solver, and returns the cases that it had been given.
    pub fn restart(&mut self) -> Vec<Case<P>> {
        self.solver.restart();
        std::mem::take(&mut self.history)
    }

    /// How many cases of this shape make a batch at the solver's present pace.
    pub fn batch_len(&self, shape: Shape) -> usize {
        (self.batch_cells / shape.cells()).clamp(1, MAX_BATCH_CASES)
    }

    /// Runs `work` with a lower time limit.
    pub fn with_limit<R>(&mut self, limit: Duration, work: impl FnOnce(&mut Self) -> R) -> R {
        let usual = self.limit;
        // Where a slow case cannot be stopped, giving up early gains nothing.
        self.limit = if self.solver.can_interrupt() { limit.min(usual) } else { usual };
        let result = work(self);
        self.limit = usual;
        result
    }

    /// Judges one case.
    pub fn one(&mut self, case: &Case<P>) -> Result<Option<Actual>, Halt> {
        let failure = self.examine(slice::from_ref(case))?.pop();
        self.history.push(case.clone());
        Ok(failure.map(|(_, actual)| actual))
    }

    /// Judges cases in order and shows `visit` each outcome with the solver's time so far, until
    /// it breaks.
    pub fn search<B>(
        &mut self,
        cases: impl IntoIterator<Item = Case<P>>,
        visit: impl FnMut(&Case<P>, Option<Actual>, Duration) -> ControlFlow<B>,
    ) -> Result<Option<B>, Halt> {
        self.resume(&mut Backlog::new(cases), visit)
    }

    /// As [`Self::search`]. Every case that `visit` has not seen is still in `backlog` afterwards.
    pub fn resume<B>(
        &mut self,
        backlog: &mut Backlog<P, impl Iterator<Item = Case<P>>>,
        mut visit: impl FnMut(&Case<P>, Option<Actual>, Duration) -> ControlFlow<B>,
    ) -> Result<Option<B>, Halt> {
        while let Some(batch) = backlog.next_batch(|shape| self.batch_len(shape)) {
            if self.history.len() > MAX_HISTORY {
                self.restart();
            }
            let failures = self.examine(batch)?;
            let judged = Self::judged(&failures, batch.len());
            let mut failures = failures.into_iter().peekable();
            for (index, case) in std::iter::from_fn(|| backlog.batch.pop_front()).take(judged).enumerate() {
                let failure = failures.next_if(|failure| failure.0 == index).map(|failure| failure.1);
                let flow = visit(&case, failure, self.spent);
                self.history.push(case);
                if let ControlFlow::Break(value) = flow {
                    return Ok(Some(value));
                }
            }
        }
        Ok(None)
    }

    /// How many of a batch's cases [`Self::examine`] got through.
    pub fn judged(failures: &[(usize, Actual)], batch: usize) -> usize {
        match failures.last() {
            None | Some((_, Actual::Grid(_))) => batch,
            Some((index, _)) => index + 1,
        }
    }

    /// Judges a batch of one shape and lists the failures by index. A failure other than a wrong
    /// grid ends the batch.
    pub fn examine(&mut self, cases: &[Case<P>]) -> Result<Vec<(usize, Actual)>, Halt> {
        // A batch should take milliseconds, so waiting out the whole limit would be waste.
        let alone = cases.len() == 1 || !self.solver.can_interrupt();
        let mut failures = self.exchange(cases, if alone { self.limit } else { self.limit / 4 })?;
        let Some(stop) = self.reply.stop.take() else { return Ok(failures) };
        let answered = self.reply.cells.len() / cases[0].shape().cells();
        let in_doubt = self.reply.lost_answers || matches!(stop, Actual::Timeout(_));
        if alone || !in_doubt {
            failures.push((answered, stop));
            return Ok(failures);
        }
        self.batch_cells = 1;
        for (index, case) in cases.iter().enumerate().skip(answered) {
            failures.extend(self.examine(slice::from_ref(case))?.pop().map(|(_, actual)| (index, actual)));
            if failures.last().is_some_and(|(_, actual)| !matches!(actual, Actual::Grid(_))) {
                return Ok(failures);
            }
        }
        // Many cases together may exhaust a limit that none does alone. A crash has no such excuse.
        if !stop.is_exhaustion() && failures.is_empty() {
            failures.push((cases.len() - 1, stop));
        }
        Ok(failures)
    }

    /// One round trip. The expected answers are worked out while the solver works.
    fn exchange(&mut self, cases: &[Case<P>], limit: Duration) -> Result<Vec<(usize, Actual)>, Halt> {
        self.solver.submit(cases)?;
        self.expected.clear();
        let shape = cases[0].shape();
        for case in cases {
            let start = self.expected.len();
            self.expected.extend_from_slice(case.grid.cells());
            self.reference.load(&case.grid);
            self.reference.apply(&mut self.expected[start..], case.play);
        }
        self.reply.clear();
        self.solver.collect(cases, limit, &mut self.reply)?;
        self.spent += self.reply.time;
        if self.reply.time > 2 * BATCH_TIME {
            self.batch_cells = (self.expected.len() / 2).max(1);
        } else if self.reply.time < BATCH_TIME {
            self.batch_cells = self.batch_cells.max(2 * self.expected.len()).min(MAX_BATCH_CELLS);
        }

        if same(&self.expected, &self.reply.cells) {
            return Ok(Vec::new());
        }
        let pairs = self.expected.chunks(shape.cells()).zip(self.reply.cells.chunks(shape.cells()));
        let wrong = pairs.enumerate().filter(|(_, (expected, actual))| !same(expected, actual));
        Ok(wrong.map(|(index, (_, actual))| (index, Actual::Grid(Grid::from_cells(shape, actual)))).collect())
    }
}

/// Holds an answer to a stored one, in place of the reference's.
pub fn against(stored: Option<&Grid<u16>>, answer: &Grid<impl Copy + Into<u16>>) -> Option<Actual> {
    Some(answer.map(Into::into)).filter(|answer| stored != Some(answer)).map(Actual::Grid)
}

/// Compares as far as `actual` goes. It has no early exit, so that it vectorises.
fn same(expected: &[impl Copy + Into<u16>], actual: &[u16]) -> bool {
    expected
        .iter()
        .zip(actual)
        .fold(0, |differences, (&expected, actual)| differences | expected.into() ^ actual)
        == 0
}

/// Holds kernels to the first of them, on many moves of one grid at a time.
pub struct ImplementationSet<P: Rules> {
    kernels: Vec<(String, Box<dyn Kernel<P>>)>,
    /// One copy of the grid for each move: untouched, answered by the reference, and by a rival.
    copies: Vec<P::Cell>,
    expected: Vec<P::Cell>,
    actual: Vec<P::Cell>,
}

/// A move on which a kernel differs from the reference.
pub struct Disagreement<'a, P: Rules> {
    pub index: usize,
    pub kernel: &'a str,
    pub actual: &'a [P::Cell],
}

impl<P: Rules> ImplementationSet<P> {
    pub fn new(kernels: Vec<(String, Box<dyn Kernel<P>>)>) -> Self {
        Self { kernels, copies: Vec::new(), expected: Vec::new(), actual: Vec::new() }
    }

    pub fn built_in() -> Self {
        Self::new(Implementation::ALL.iter().map(|&which| (which.to_string(), P::kernel(which))).collect())
    }

    /// Has every kernel play every move, and reports each answer unlike the reference's.
    pub fn compare(
        &mut self,
        grid: &Grid<P::Cell>,
        moves: &[Move<P>],
        mut report: impl FnMut(Disagreement<P>),
    ) {
        let cells = grid.cells().len();
        self.kernels.iter_mut().for_each(|(_, kernel)| kernel.load(grid));
        let Some(((_, reference), rivals)) = self.kernels.split_first_mut() else { return };
        let at_once = (COPIED_CELLS / cells).max(1);
        for (chunk, moves) in moves.chunks(at_once).enumerate() {
            self.copies.clear();
            self.copies.extend_from_slice(grid.cells());
            while self.copies.len() < cells * moves.len() {
                self.copies
                    .extend_from_within(..self.copies.len().min(cells * moves.len() - self.copies.len()));
            }
            self.expected.clone_from(&self.copies);
            reference.apply_each(&mut self.expected, moves);
            for (name, rival) in &mut *rivals {
                self.actual.clone_from(&self.copies);
                rival.apply_each(&mut self.actual, moves);
                if self.actual != self.expected {
                    let pairs = self.actual.chunks(cells).zip(self.expected.chunks(cells)).enumerate();
                    for (index, (actual, _)) in pairs.filter(|(_, (actual, expected))| actual != expected) {
                        report(Disagreement { index: chunk * at_once + index, kernel: name, actual });
                    }
                }
            }
        }
    }
}
