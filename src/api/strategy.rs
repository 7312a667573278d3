//! [`proptest`] strategies for legal cases.
//!
//! They draw on the same generators as `gridfuzz check`, and they shrink on the grid itself: rows
//! and columns go, and every step stays legal.
//!
//! ```
//! use gridfuzz::{Domain, Implementation, strategy};
//! use proptest::prelude::*;
//!
//! proptest!(|(case in strategy::reveal(Domain::Played, 50))| {
//!     prop_assert_eq!(case.solve(Implementation::Bitset), case.solve(Implementation::Recursive));
//! });
//! ```

use std::marker::PhantomData;

use fastrand::Rng;
use proptest::prelude::any;
use proptest::strategy::{NewTree, Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use crate::cases::generate;
use crate::contract::{Bounds, Case, Cases, Domain, MAX_SIDE};
use crate::judge::shrink::Shrinker;
use crate::problems::{border, reveal};

/// Minesweeper cases in `domain`, with at most `max_side` rows and columns (taken as 1 to 1,000).
pub fn reveal(domain: Domain, max_side: usize) -> impl Strategy<Value = reveal::Case> + Clone {
    Structured::new(Bounds::of(domain).up_to(max_side.clamp(1, MAX_SIDE)))
}

/// Border cases with at most `max_side` rows and columns (taken as 1 to 1,000).
pub fn border(max_side: usize) -> impl Strategy<Value = border::Case> + Clone {
    Structured::new(Bounds::default().up_to(max_side.clamp(1, MAX_SIDE)))
}

#[derive(Clone, Debug)]
pub(super) struct Structured<P> {
    bounds: Bounds,
    problem: PhantomData<P>,
}

impl<P> Structured<P> {
    pub(super) fn new(bounds: Bounds) -> Self {
        Self { bounds, problem: PhantomData }
    }
}

impl<P: Cases> Strategy for Structured<P> {
    type Tree = Tree<P>;
    type Value = Case<P>;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let mut rng = Rng::with_seed(any::<u64>().new_tree(runner)?.current());
        let case = generate::case(generate::shape(self.bounds.max_side, &mut rng), self.bounds, &mut rng);
        Ok(Tree { shrinker: Shrinker::new(case, self.bounds), on_trial: None })
    }
}

pub(super) struct Tree<P: Cases> {
    shrinker: Shrinker<P>,
    on_trial: Option<Case<P>>,
}

impl<P: Cases> ValueTree for Tree<P> {
    type Value = Case<P>;

    fn current(&self) -> Case<P> {
        self.on_trial.as_ref().unwrap_or(self.shrinker.best()).clone()
    }

    /// The current case failed.
    fn simplify(&mut self) -> bool {
        if let Some(failed) = self.on_trial.take() {
            self.shrinker.accept(failed);
        }
        self.on_trial = self.shrinker.propose();
        self.on_trial.is_some()
    }

    /// The current case passed. When no proposal is left, this returns to the last failing case.
    fn complicate(&mut self) -> bool {
        let was_on_trial = self.on_trial.take().is_some();
        if was_on_trial {
            self.on_trial = self.shrinker.propose();
        }
        was_on_trial
    }
}
