//! Mutants of a right solution: the small edits that `--explain` tries on a wrong one.
//!
//! Most fail on the first cases. A switchboard finds those, which then need no build of their own.

use std::collections::HashMap;

use fastrand::Rng;
use gridfuzz::internals::Case;
use gridfuzz::internals::judging::{
    self, BuildContext, Candidate, Clues, Cost, Depth, Edit, Edited, Judged, Numbers, Oracle, Settings,
    Stage, Switchboard, Switched, Variant, Worker,
};

/// Of a solution's edits, so many are drawn.
const MOST_MUTANTS: usize = 130;

/// A switchboard gets so many cases of a stage, and so many loop rounds and calls for each.
const SCREENED_CASES: usize = 200;
const STEP_LIMIT: usize = 300_000;

pub struct Mutant {
    pub candidate: Candidate,
    pub line: usize,
    /// Two stages that have caught it on a switchboard.
    pub caught_by: Option<[&'static str; 2]>,
}

pub fn of<P: Judged>(
    oracle: &dyn Oracle<P>,
    right: &Candidate,
    context: &BuildContext,
    seed: u64,
) -> Vec<Mutant> {
    let (code, original) = (right.own_code(), right.build(context).expect("a right solution builds").program);
    let mut edits = judging::edits(&code, right.language, &Clues::default());
    // The edits that only add something, such as a guard, seldom make right code wrong.
    edits.retain(|edit| edit.cost <= Cost::Name);
    Rng::with_seed(0).shuffle(&mut edits);
    edits.truncate(MOST_MUTANTS);

    let screens = screens(Edited::new(oracle, Worker::new(&original)), oracle, seed);
    let with_site = |edit| Switched::new(edit, &code, &right.language.probing);
    let mut caught = HashMap::<*const Edit, _>::new();
    for edits in judging::in_builds(edits.iter().filter_map(with_site).collect()) {
        let Some(switchboard) = Switchboard::build(right, &original, context, &code, edits) else { continue };
        let edited = &mut Edited::new(oracle, switchboard.worker);
        for (number, &edit) in (1..).zip(&switchboard.edits) {
            let mut catching = screens.iter().filter(|(_, cases)| refutes(edited, number, cases));
            if let Some((first, second)) = catching.next().zip(catching.next()) {
                caught.insert(edit, [first.0, second.0]);
            }
        }
    }
    let mutant = |edit: &Edit| Mutant {
        candidate: right.edited(&edit.applied(&right.text(), 0)),
        line: edit.line,
        caught_by: caught.get(&std::ptr::from_ref(edit)).copied(),
    };
    edits.iter().map(mutant).collect()
}

/// The first cases of the examples, and of the first stages after the tiny boards.
fn screens<P: Judged>(
    mut right: Edited<P>,
    oracle: &dyn Oracle<P>,
    seed: u64,
) -> Vec<(&'static str, Vec<Case<P>>)> {
    let settings =
        Settings { bounds: oracle.bounds(), seed, depth: Depth::Interpreted, ..Settings::default() };
    let plan =
        P::plan(&mut right.judge, settings, &Numbers::default()).expect("a built-in oracle never halts");
    let shared = (plan.shared)(&mut Rng::with_seed(seed));
    let stages = plan.required.into_iter().take(1).chain(shared.into_iter().take(2));
    stages.map(|Stage { name, cases, .. }| (name, cases.take(SCREENED_CASES).collect())).collect()
}

/// A case counts only if the unedited code passes it, as an earlier edit may have damaged the process.
fn refutes<P: Judged>(edited: &mut Edited<P>, number: usize, cases: &[Case<P>]) -> bool {
    let variant = |number| Some(Variant { number, step_limit: STEP_LIMIT });
    let Some(failing) = cases.iter().find(|case| !edited.passes(case, variant(number))) else { return false };
    let is_sound = edited.passes(failing, variant(0));
    if !is_sound {
        edited.judge.restart();
    }
    is_sound
}
