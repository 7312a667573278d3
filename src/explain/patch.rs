//! The search for the smallest edit after which a solution passes.

use super::Inquiry;
use super::edits::{self, Cost, Edit};
use super::evidence::Evidence;
use super::lines::{Sign, Suspicion};
use super::screen::{Edited, Progress, Screen};
use super::switchboard::{Site, Switchboard, in_builds};
use crate::judge::campaign::{self, Settings};
use crate::judge::knowledge::Judged;
use crate::solution::build::Purpose;
use crate::solution::insight;
use crate::solution::source::syntax::Parsed;
use crate::support::text::grouped;

const MOST_BUILDS: usize = 6;

/// How many edits may have a build to themselves, in a compiled language and in another.
const MOST_ALONE: [usize; 2] = [5, 30];
const MOST_CAMPAIGNS: usize = 5;

/// How many steps of [`Cost`] a line's suspicion can make up for.
const MOST_PULL: f64 = 1.5;

pub struct Findings {
    pub patched: Option<String>,
    pub edits_tried: usize,
}

struct PatchSearch<'a, P: Judged> {
    inquiry: &'a Inquiry<'a, P>,
    code: &'a Parsed,
    suspicion: &'a mut Suspicion,
    screen: Screen<P>,
    edits_tried: usize,
    campaigns: usize,
}

pub fn search<P: Judged>(inquiry: &Inquiry<P>, evidence: &mut Evidence<P>) -> Findings {
    let (code, language) = (&inquiry.candidate.own_code(), inquiry.candidate.language);
    let mut edits = edits::all(code, language);
    let rank = |edit: &Edit| f64::from(edit.cost as u8) - evidence.suspicion.of(edit.line).min(MOST_PULL);
    edits.sort_by(|one, other| rank(one).total_cmp(&rank(other)));
    let (mut switched, mut alone) = (Vec::new(), Vec::new());
    for edit in &edits {
        match Site::of(edit, code, &language.probing) {
            Some(site) => switched.push((edit, site)),
            None => alone.push(edit),
        }
    }
    alone.truncate(MOST_ALONE[usize::from(!language.grammar.compiled)]);
    let (telling, others): (Vec<_>, Vec<_>) = alone.into_iter().partition(|edit| edit.cost == Cost::Telling);

    let screen = Screen::new(
        &[inquiry.failure.history.as_slice(), &evidence.failing].concat(),
        &evidence.others,
        evidence.least_steps,
    );
    let mut search = PatchSearch {
        inquiry,
        code,
        suspicion: &mut evidence.suspicion,
        screen,
        edits_tried: 0,
        campaigns: 0,
    };
    let patched = (telling.into_iter().find_map(|edit| search.try_alone(edit)))
        .or_else(|| {
            in_builds(switched).into_iter().take(MOST_BUILDS).find_map(|build| search.try_together(build))
        })
        .or_else(|| others.into_iter().find_map(|edit| search.try_alone(edit)));
    Findings { patched, edits_tried: search.edits_tried }
}

impl<P: Judged> PatchSearch<'_, P> {
    fn try_together(&mut self, edits: Vec<(&Edit, Site)>) -> Option<String> {
        (self.inquiry.progress)(format!("trying {} edits", grouped((self.edits_tried + edits.len()) as u64)));
        let Inquiry { oracle, candidate, program, context, .. } = *self.inquiry;
        let switchboard = Switchboard::build(candidate, program, context, self.code, edits)?;
        let mut edited = Edited::new(oracle, &switchboard.built.program);
        let mut survivors: Vec<_> = (1..).zip(switchboard.edits).collect();
        let control = self.screen.control_case(&mut edited);
        survivors.retain(|&(number, edit)| {
            let progress = self.screen.try_out(&mut edited, Some(number));
            self.screen.restart_if_damaged(&mut edited, control.as_ref());
            self.weigh(edit, progress)
        });
        survivors.sort_by_key(|(_, edit)| (edit.cost, edit.size(&self.code.text)));
        survivors.into_iter().find_map(|(number, edit)| {
            // The campaign of an earlier survivor may have found a case that refutes this one too.
            let is_standing = self.campaigns == 0 || self.screen.try_out(&mut edited, Some(number)).is_full();
            is_standing.then(|| self.confirm(edit, |_, _| true))?
        })
    }

    fn try_alone(&mut self, edit: &Edit) -> Option<String> {
        self.confirm(edit, |search, edited| search.weigh(edit, search.screen.try_out(edited, None)))
    }

    /// Notes what the score says of the edit's line, and tells whether the edit is worth a campaign.
    fn weigh(&mut self, edit: &Edit, score: Progress) -> bool {
        self.edits_tried += 1;
        let why = match score {
            _ if score.is_full() => "A small edit here mends every small case that was tried.",
            Progress { mended: 1.0, .. } => {
                "A small edit here mends the failing cases, though it breaks others."
            }
            _ => "A small edit here mends the case that is shown.",
        };
        let strength = (score.mended + 2.0 * score.kept) / 3.0;
        self.suspicion.add(edit.line, Sign::EditHelps, strength, why.to_owned());
        score.is_full()
    }

    /// The edited text, if it is built as a user's file would be, is worth a campaign and passes it.
    fn confirm(
        &mut self,
        edit: &Edit,
        is_worth_it: impl FnOnce(&mut Self, &mut Edited<P>) -> bool,
    ) -> Option<String> {
        let Inquiry { oracle, candidate, program, context, settings, failure, progress } = *self.inquiry;
        let text = Some(edit.applied(&candidate.text(), 0)).filter(|_| self.campaigns < MOST_CAMPAIGNS)?;
        progress(format!("testing an edit of line {}", edit.line));
        let patched = candidate.edited(&text);
        let built = patched.build_like(program, Purpose::Verdict, context).ok()?;
        let mut edited = Edited::new(oracle, &built.program);
        if !is_worth_it(self, &mut edited) {
            return None;
        }
        self.campaigns += 1;
        let insight = insight::of(oracle, &patched, &built.program, context);
        let first = [failure.history.as_slice(), std::slice::from_ref(&failure.case)].concat();
        let (mut judge, settings) = (edited.judge, Settings { budget: None, ..settings });
        judge.limit = program.time_limit;
        let outcome = campaign::run_with_insight(&mut judge, settings, &first, Some(insight)).ok()?;
        if let Some((refuting, _)) = &outcome.failure {
            self.screen.learn(&refuting.case);
        }
        (outcome.failure.is_none() && outcome.doubt.is_none() && outcome.coverage.cut_short.is_empty()).then(
            || {
                for line in edit.lines() {
                    self.suspicion.add(
                        line,
                        Sign::IsPatched,
                        1.0,
                        format!("With {} here, it passes.", edit.what),
                    );
                }
                text
            },
        )
    }
}
