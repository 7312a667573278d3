//! Explaining a result after it has been shown. It may have come from the store, so all is made anew from it.

use indicatif::ProgressBar;

use crate::cli::subject;
use crate::explain::{self, Explanation, Inquiry};
use crate::judge::campaign::Settings;
use crate::judge::confirm::{self, ConfirmedFailure};
use crate::judge::knowledge::Judged;
use crate::judge::oracle::Oracle;
use crate::judge::solver::{Actual, Verdict};
use crate::report::Judgement;
use crate::solution::build::BuildContext;
use crate::solution::find::Candidate;

pub fn explain<P: Judged>(
    oracle: &dyn Oracle<P>,
    (candidate, context): (&Candidate, &BuildContext),
    settings: Settings,
    result: &Judgement,
    bar: &ProgressBar,
) -> Option<Explanation> {
    let built = candidate.build(context).ok()?;
    let second_reading = built.second_reading.filter(|(_, note)| result.notes.iter().any(|own| own == note));
    let program = &second_reading.map_or(built.program, |(program, _)| program);
    let mut history = result.counterexample.as_ref()?.cases(oracle);
    // A case that runs to its limit is not worth the wait again.
    let replayed = match result.has_run_out() {
        true => None,
        false => confirm::replay(&mut subject::judge(oracle, program), &history).ok()?,
    };
    let case = history.pop()?;
    let failure = &replayed.unwrap_or_else(|| {
        let actual = match result.verdict {
            Verdict::Timeout => Actual::Timeout,
            Verdict::Memory => Actual::Memory,
            _ => Actual::Crash,
        };
        ConfirmedFailure { history, ..ConfirmedFailure::bare(case, actual(String::new())) }
    });
    let progress = &|doing| bar.set_message(doing);
    let explanation =
        explain::explain(&Inquiry { oracle, candidate, program, context, settings, failure, progress });
    bar.set_message("");
    Some(explanation)
}
