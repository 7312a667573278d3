//! Mutants of a right solution: the small edits that `--explain` tries on a wrong one.
//!
//! Most fail on the first cases. A switchboard finds those, which then need no build of their own.

use std::collections::HashSet;

use fastrand::Rng;
use gridfuzz::internals::judging::{
    self, Bounds, BuildContext, Candidate, Cost, Depth, Edit, Edited, Kernels, Site, Stage, Switchboard,
    Variant,
};
use gridfuzz::internals::{Case, Problem};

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

pub fn of<P: Problem>(right: &Candidate, context: &BuildContext, seed: u64) -> Vec<Mutant> {
    let (code, original) = (right.own_code(), right.build(context).expect("a right solution builds").program);
    let mut edits = judging::edits(&code, right.language);
    // The edits that only add something, such as a guard, seldom make right code wrong.
    edits.retain(|edit| edit.cost < Cost::Addition);
    Rng::with_seed(0).shuffle(&mut edits);
    edits.truncate(MOST_MUTANTS);

    let stages = [
        judging::required::<P>(Bounds::default()).swap_remove(0),
        judging::shared(Bounds::default(), Depth::Interpreted, &mut Rng::with_seed(seed)).swap_remove(0),
    ];
    let screens = stages.map(|Stage { name, cases, .. }| (name, Vec::from_iter(cases.take(SCREENED_CASES))));
    let with_site = |edit| Some((edit, Site::of(edit, &code, &right.language.probing)?));
    let mut caught = HashSet::<*const Edit>::new();
    for edits in judging::in_builds(edits.iter().filter_map(with_site).collect()) {
        let Some(switchboard) = Switchboard::build(right, &original, context, &code, edits) else { continue };
        let edited = &mut Edited::new(&Kernels, &switchboard.built.program);
        for (number, &edit) in (1..).zip(&switchboard.edits) {
            if screens.iter().all(|(_, cases)| refutes(edited, number, cases)) {
                caught.insert(edit);
            }
        }
    }
    let mutant = |edit: &Edit| Mutant {
        candidate: right.edited(&edit.applied(&right.text(), 0)),
        line: edit.line,
        caught_by: caught
            .contains(&std::ptr::from_ref(edit))
            .then(|| screens.each_ref().map(|screen| screen.0)),
    };
    edits.iter().map(mutant).collect()
}

/// A case counts only if the unedited code passes it, as an earlier edit may have damaged the process.
fn refutes<P: Problem>(edited: &mut Edited<P>, number: usize, cases: &[Case<P>]) -> bool {
    let variant = |number| Some(Variant { number, step_limit: STEP_LIMIT });
    let Some(failing) = cases.iter().find(|case| !edited.passes(case, variant(number))) else { return false };
    let is_sound = edited.passes(failing, variant(0));
    if !is_sound {
        edited.judge.restart();
    }
    is_sound
}
