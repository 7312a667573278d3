//! Holding the counts of a stored sweep to the formulas for them.

use super::{Part, Record, Shard};
use crate::problem::{MAX_SIDE, Problem, ProblemKind};
use crate::problems::border::{Border, MAX_COLOUR};
use crate::problems::reveal::Reveal;
use crate::support::text::grouped;

impl Record {
    /// The first count that its sweep cannot have given. The record must be consistent in itself.
    pub fn miscount(&self) -> Option<String> {
        self.parts.iter().find_map(|part| {
            let fault = match part.problem {
                ProblemKind::Reveal => self.miscount_of::<Reveal>(part),
                ProblemKind::Border => self.miscount_of::<Border>(part),
            };
            Some(format!("{} at {} {}", part.problem, part.shape, fault?))
        })
    }

    fn miscount_of<P: Problem>(&self, part: &Part) -> Option<String> {
        let is_legal = (1..MAX_COLOUR).contains(&self.scope.colours)
            && [part.shape.rows, part.shape.cols].iter().all(|side| (1..=MAX_SIDE).contains(side));
        let space = is_legal.then(|| part.space(&P::family(self.scope.domain, self.scope.colours))).flatten();
        let Some(space) = space.filter(|space| space.len == part.boards) else {
            return Some(format!("does not have {} boards", grouped(part.boards)));
        };
        let moves = (space.places() * space.family.paints.len()) as u64;
        let boards_done = self.shard.boards_in(part.boards, part.rounds_done);
        let most = boards_done * moves;
        let exact = match space.count() {
            // A crash ends a sweep in the middle of a round.
            _ if self.stopped_early => None,
            Some(count) if count == space.len * moves => Some(most),
            count => count.filter(|_| self.shard == Shard::WHOLE && boards_done == space.len),
        };
        let cases = grouped(part.cases);
        match exact {
            Some(exact) if part.cases != exact => {
                Some(format!("counts {cases} cases, where the formula gives {}", grouped(exact)))
            }
            _ if part.cases > most => Some(format!("counts {cases} cases, more than its boards have")),
            _ => (part.mismatches > part.cases).then(|| "counts more mismatches than cases".to_owned()),
        }
    }
}
