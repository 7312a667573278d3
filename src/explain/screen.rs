//! Rejecting an edit in a few small cases, long before it earns a campaign.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use crate::contract::{Case, Typed};
use crate::judge::Judge;
use crate::judge::confirm::SHORT_LIMIT;
use crate::judge::oracle::Oracle;
use crate::judge::solver::{Halt, Host, Reply, Solver};
use crate::solution::worker::{Program, Variant, Worker};

/// Of the failing cases, so many are tried before the passing ones.
const FAILING_CASES: usize = 12;

/// The control case is the largest that passes among so many of the smallest.
const CONTROL_CANDIDATES: usize = 20;

/// The loop rounds and calls that a case may take, for itself and for each of its cells.
const STEPS: [usize; 2] = [1000, 150];

/// A program with one edit or with many, of which each case may have another switched on.
pub struct Edited<P: Typed> {
    pub judge: Judge<'static, P>,
    variant: Rc<Cell<Option<Variant>>>,
}

struct Switched {
    worker: Worker,
    variant: Rc<Cell<Option<Variant>>>,
}

impl<P: Typed> Solver<Case<P>> for Switched {
    fn submit(&mut self, cases: &[Case<P>]) -> Result<(), Halt> {
        self.worker.variant = self.variant.get();
        self.worker.submit(cases)
    }

    fn collect(&mut self, cases: &[Case<P>], limit: Duration, reply: &mut Reply) -> Result<(), Halt> {
        self.worker.collect(cases, limit, reply)
    }

    fn restart(&mut self) {
        Solver::<Case<P>>::restart(&mut self.worker);
    }

    fn host(&self) -> Host {
        Solver::<Case<P>>::host(&self.worker)
    }
}

impl<P: Typed> Edited<P> {
    pub fn new(oracle: &dyn Oracle<P>, program: &Program) -> Self {
        let variant = Rc::<Cell<_>>::default();
        let solver = Switched { worker: Worker::new(program), variant: variant.clone() };
        Self { judge: oracle.judge(Box::new(solver), 4 * SHORT_LIMIT), variant }
    }

    /// Switches an edit on for all that its judge runs from now on.
    pub fn choose(&self, variant: Option<Variant>) {
        self.variant.set(variant);
    }

    pub fn passes(&mut self, case: &Case<P>, variant: Option<Variant>) -> bool {
        self.choose(variant);
        matches!(self.judge.examine_one(case), Ok(None))
    }
}

/// How far an edit got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    /// The share of the failing cases that it got through.
    pub mended: f64,
    /// The same for the others.
    pub kept: f64,
}

impl Progress {
    pub fn is_full(self) -> bool {
        self.kept == 1.0
    }
}

pub struct Screen<P: Typed> {
    failing: Vec<Case<P>>,
    others: Vec<Case<P>>,
    /// The steps that a case may take, however small it is.
    least_steps: usize,
}

impl<P: Typed> Screen<P> {
    pub fn new(failing: &[Case<P>], others: &[Case<P>], least_steps: usize) -> Self {
        let (first, rest) = failing.split_at(failing.len().min(FAILING_CASES));
        Self { failing: first.to_vec(), others: [others, rest].concat(), least_steps }
    }

    /// Adds a case that has refuted an edit.
    pub fn learn(&mut self, case: &Case<P>) {
        self.others.insert(0, case.clone());
    }

    /// A case that a switchboard passes with no edit switched on, for [`Self::restart_if_damaged`].
    pub fn control_case(&self, program: &mut Edited<P>) -> Option<Case<P>> {
        let mut smallest = self.others.iter().take(CONTROL_CANDIDATES);
        smallest.rfind(|case| self.passes(program, case, Some(0))).cloned()
    }

    /// An edit may overwrite a global, or the function itself, and so fail every edit after it.
    pub fn restart_if_damaged(&self, program: &mut Edited<P>, control: Option<&Case<P>>) {
        if control.is_some_and(|case| !self.passes(program, case, Some(0))) {
            program.judge.restart();
        }
    }

    /// `number` picks an edit, where the program has many.
    pub fn try_out(&self, program: &mut Edited<P>, number: Option<usize>) -> Progress {
        let mut share = |cases: &[Case<P>]| {
            let passed = cases.iter().take_while(|case| self.passes(program, case, number)).count();
            passed as f64 / cases.len().max(1) as f64
        };
        let mended = share(&self.failing);
        Progress { mended, kept: if mended == 1.0 { share(&self.others) } else { 0.0 } }
    }

    fn passes(&self, program: &mut Edited<P>, case: &Case<P>, number: Option<usize>) -> bool {
        // A solution may well pass over the whole board for each cell.
        let cells = case.shape().cells();
        let step_limit = self.least_steps.max(STEPS[0] + cells * (STEPS[1] + 2 * cells));
        program.passes(case, number.map(|number| Variant { number, step_limit }))
    }
}
