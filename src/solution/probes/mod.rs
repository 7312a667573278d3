//! A copy of a solution that reports what it did, made through its syntax tree.
//!
//! The copy calls three functions that every driver has. Each returns true, so that it can stand
//! before a test. What they record is described in `judge/guided/reading.rs`.
//!
//! | call | placed |
//! |---|---|
//! | `step(slot)` | before each statement |
//! | `compare(slot, a, b)` | before each comparison whose operands can be evaluated twice |
//! | `cell(site, row, col, value)` | after `grid[row][col] = ...`, and before a test of a cell |
//!
//! Drivers also have `within(first, last)`, for `explain/switchboard.rs`.
//!
//! Only text is inserted, and no line moves.

pub mod expressions;
mod instrument;
pub mod shapes;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::thread;

pub use expressions::Expressions;
pub use instrument::{Detail, instrument};

use super::build::{BuildContext, Built, Purpose};
use super::find::Candidate;
use super::source::syntax::{self, Parsed};
use super::worker::{Program, Worker};
use crate::judge::Judge;
use crate::judge::campaign::{Insight, THREAD_STACK_BYTES};
use crate::judge::guided::{self, Probed};
use crate::judge::plan::Depth;
use crate::judge::solver::Halt;
use crate::problem::{Problem, Rules};

/// The variable that tells a driver after how many steps in one batch to give up.
const STEP_LIMIT: &str = "GRIDFUZZ_STEPS";

const INTERPRETED_STEP_NANOS: u64 = 300;

/// What instrumenting needs to know of a language, beyond the conventions that grammars share.
pub struct Probing {
    /// Comes before `step`, `compare` and `cell`.
    pub prefix: &'static str,
    /// The kinds of node whose children are statements.
    pub blocks: &'static [&'static str],
    /// Goes round a branch or a loop's body that is a single statement.
    pub group: [&'static str; 2],
    pub style: Blocks,
    /// How it says and, or and not.
    pub logic: [&'static str; 3],
    /// Statements that nothing may precede on their line, each with the field that is counted instead.
    pub headers: &'static [(&'static str, &'static str)],
    /// Comes before each operand, where passing one would move it.
    pub borrow: &'static str,
    /// About what one step of the copy takes, which decides how many a search may have.
    pub step_nanos: u64,
    /// Takes the place of all the above but the last, in a language without statements.
    pub expressions: Option<&'static Expressions>,
}

/// How a language marks the end of a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocks {
    Braces,
    Indented,
    Keywords,
}

impl Probing {
    /// A compiled language with braces.
    pub const fn new(prefix: &'static str, blocks: &'static [&'static str]) -> Self {
        Self {
            prefix,
            blocks,
            group: ["{ ", " }"],
            style: Blocks::Braces,
            logic: ["&&", "||", "!"],
            headers: &[],
            borrow: "",
            step_nanos: 8,
            expressions: None,
        }
    }

    pub const fn of_expressions(expressions: &'static Expressions, step_nanos: u64) -> Self {
        Self { expressions: Some(expressions), step_nanos, ..Self::new("", &[]) }
    }

    pub const fn interpreted(self) -> Self {
        Self { step_nanos: INTERPRETED_STEP_NANOS, ..self }
    }

    /// How much of the plan a solution in this language gets, unless a budget buys more.
    pub fn depth(&self) -> Depth {
        if self.step_nanos >= INTERPRETED_STEP_NANOS { Depth::Interpreted } else { Depth::Compiled }
    }
}

/// Builds and starts a copy with `detail`, or else with statements alone. It gives up a batch after about
/// `patience_nanos` of steps.
pub fn copy<P: Rules>(
    candidate: &Candidate,
    original: &Program,
    context: &BuildContext,
    detail: Detail,
    patience_nanos: u64,
) -> Result<Probed<P>, Halt> {
    let (code, probing) = (candidate.own_code(), &candidate.language.probing);
    let attempt = |detail| {
        let (text, sites) = instrument(&code, &candidate.text(), probing, detail);
        let mut program = candidate.edited(&text).build_like(original, Purpose::Probing, context)?.program;
        let step_limit = (patience_nanos / probing.step_nanos).to_string();
        program.launch = program.launch.with_env(&[(STEP_LIMIT, &step_limit)]);
        let mut worker = Worker::new(&program);
        worker.start()?;
        Ok(Probed { judge: Judge::new(worker, program.time_limit), sites, step_nanos: probing.step_nanos })
    };
    attempt(detail).or_else(|halt: Halt| {
        tracing::debug!("the copy with probes fails, so it is tried with fewer: {halt:?}");
        attempt(Detail::Statements)
    })
}

/// Builds a solution, and meanwhile the copy that its campaign will want, which the cache keeps.
pub fn build_with_copy(candidate: &Candidate, context: &BuildContext) -> Result<Built, Halt> {
    let build_copy = || {
        let code = candidate.own_code();
        if !code.root().has_error() {
            let (text, _) =
                instrument(&code, &candidate.text(), &candidate.language.probing, Detail::Comparisons);
            candidate.edited(&text).build_ahead(Purpose::Probing, context);
        }
    };
    thread::scope(|scope| {
        if candidate.language.grammar.compiled {
            _ = thread::Builder::new().stack_size(THREAD_STACK_BYTES).spawn_scoped(scope, build_copy);
        }
        candidate.build(context)
    })
}

/// What a campaign may know of a solution that runs as `program`.
pub fn insight<'a, P: Problem>(
    candidate: &'a Candidate,
    program: &'a Program,
    context: &'a BuildContext,
) -> Insight<'a, P> {
    Insight {
        numbers: guided::numbers::telling(&numbers(&candidate.own_code())),
        copy: Box::new(|| copy(candidate, program, context, Detail::Comparisons, guided::PATIENCE)),
        twin: Box::new(|| Judge::new(Worker::new(program), program.time_limit)),
    }
}

/// The whole numbers that the code spells out.
fn numbers(code: &Parsed) -> BTreeSet<u64> {
    syntax::descendants(code.root()).filter_map(|node| shapes::integer(code, node)).collect()
}
