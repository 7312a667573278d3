//! What a score gains where the fault is only one of form, or a slip. No verdict changes here.

use crate::cli::subject::{self, Subject};
use crate::explain::form;
use crate::judge::campaign::Settings;
use crate::judge::knowledge::Judged;
use crate::judge::oracle::Oracle;
use crate::judge::score::{self, Credit, FORM_SHARE, SLIP_SHARE};
use crate::report::Judgement;
use crate::solution::build::BuildContext;

/// A fault of form spoils most cases, so a solution with more points than this has none.
const MOST_POINTS_WITH_A_FAULT_OF_FORM: f64 = 45.0;

/// For a solution that passes after one small edit.
pub fn allow_for_a_slip(result: &mut Judgement) {
    for credit in &mut result.credits {
        credit.raise_to(credit.points + SLIP_SHARE * (f64::from(credit.out_of) - credit.points));
    }
    result.notes.push(
        "one small edit makes it pass, so it gets back most of the points for the cases that it fails"
            .to_owned(),
    );
}

/// Scores each way to mend its form, and takes the best of those if it gains anything.
pub fn allow_for_form<P: Judged>(
    result: &mut Judgement,
    oracle: &dyn Oracle<P>,
    subject: &Subject,
    context: &BuildContext,
    settings: Settings,
) {
    let may_have_one = score::total(&result.credits) <= MOST_POINTS_WITH_A_FAULT_OF_FORM;
    let Some(candidate) = subject.candidate().filter(|_| may_have_one) else { return };
    let mut best: Option<(Vec<Credit>, String)> = None;
    for form::Mended { candidate, how } in
        form::mended(candidate, result.details.as_deref().unwrap_or_default())
    {
        let scored = candidate.build(context).and_then(|built| {
            score::credits(&mut subject::judge(oracle, &built.program), oracle, settings, false)
        });
        let Ok(mut credits) = scored else { continue };
        let is_full = credits.iter().all(|credit| credit.points == f64::from(credit.out_of));
        credits.iter_mut().for_each(|credit| credit.scale(FORM_SHARE));
        if score::total(&credits)
            > score::total(best.as_ref().map_or(&result.credits, |(credits, _)| credits))
        {
            best = Some((credits, how));
        }
        if is_full {
            break;
        }
    }
    if let Some((credits, how)) = best {
        result.credits = credits;
        result.notes.push(format!("its score is most of what it earns {how}"));
    }
}
