//! The results of a run. Every format is made from this one model.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::time::Duration;

use serde::Serialize;

use super::failure::FailureReport;
use crate::cases::corpus::Format;
use crate::explain::Explanation;
use crate::grid::Shape;
use crate::judge::campaign::{Coverage, Outcome};
use crate::judge::confirm::ConfirmedFailure;
use crate::judge::diagnose::{Diagnosis, symptom};
use crate::judge::growth::Timing;
use crate::judge::solver::{Halt, Verdict};
use crate::problem::{Problem, ProblemKind};
use crate::support::text::{abridge, counted, format_duration, grouped, one_line};

/// How much is kept of the account of a halt: of its first line, and of the rest.
const HEADLINE_CHARS: usize = 300;
const DETAILS_CHARS: usize = 2000;

/// All that a run has to say. Each exporter takes it whole.
#[derive(Debug, Default, Serialize)]
pub struct Report {
    format: Format<1>,
    pub results: Vec<Judgement>,
    pub unjudged: Vec<Unjudged>,
}

/// A file, or a part of one, that looks like an attempt and gave no result.
#[derive(Clone, Debug, Serialize)]
pub struct Unjudged {
    pub path: String,
    pub reason: String,
}

impl Unjudged {
    pub fn new(path: &Path, reason: String) -> Self {
        Self { path: path.display().to_string(), reason }
    }
}

impl Report {
    pub fn new(results: Vec<Judgement>, unjudged: Vec<Unjudged>) -> Self {
        Self { format: Format, results, unjudged }
    }

    fn len(&self) -> usize {
        self.results.len() + self.unjudged.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether anything was skipped, cut short or left unjudged.
    pub fn has_gaps(&self) -> bool {
        !self.unjudged.is_empty()
            || self.results.iter().any(|result| result.verdict == Verdict::Skipped || !result.complete)
    }

    /// Drops all that it says of these files, and tells whether that was anything.
    pub fn forget(&mut self, paths: &HashSet<String>) -> bool {
        let before = self.len();
        self.results.retain(|result| !paths.contains(&result.path));
        self.unjudged.retain(|attempt| !paths.contains(&attempt.path));
        self.len() < before
    }

    /// Takes in another report, and puts all in the order of the paths.
    pub fn absorb(&mut self, other: Self) {
        self.results.extend(other.results);
        self.results.sort_by(|one, other| one.path.cmp(&other.path));
        self.unjudged.extend(other.unjudged);
        self.unjudged.sort_by(|one, other| one.path.cmp(&other.path));
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Judgement {
    pub path: String,
    pub name: String,
    pub language: &'static str,
    pub problem: ProblemKind,
    pub verdict: Verdict,
    pub cases: u64,
    /// Without the build.
    pub seconds: f64,
    pub counterexample: Option<FailureReport>,
    pub diagnosis: Option<String>,
    pub notes: Vec<String>,
    /// The entry's line.
    pub line: Option<usize>,
    pub build_seconds: f64,
    pub fix: Option<&'static str>,
    /// The compiler's message, or the crash with its trace.
    pub details: Option<String>,
    /// Whether the diagnosis quotes the whole first line of the details.
    #[serde(skip)]
    pub quotes_headline: bool,
    /// What a pass stands on, in a sentence.
    pub coverage: Option<String>,
    /// Whether it had every case that it was meant to have.
    pub complete: bool,
    /// For a pass, the lines on which a statement never ran in the guided search.
    pub lines_never_run: Option<Vec<usize>>,
    pub growth: Vec<GrowthPoint>,
    pub explanation: Option<Explanation>,
    /// Whether `--explain` would have something to add.
    #[serde(skip)]
    pub could_be_explained: bool,
    pub reproduce: Option<String>,
    /// Whether it was skipped because of the machine.
    #[serde(skip)]
    pub machine_lacks: bool,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct GrowthPoint {
    #[serde(flatten)]
    pub shape: Shape,
    pub seconds: f64,
    /// If not, the solution was stopped at this time.
    pub finished: bool,
}

impl GrowthPoint {
    fn all(timings: &[Timing]) -> Vec<Self> {
        timings
            .iter()
            .map(|timing| Self {
                shape: timing.shape,
                seconds: timing.time.as_secs_f64(),
                finished: timing.finished,
            })
            .collect()
    }

    pub fn time(&self) -> String {
        format!("{}{}", if self.finished { "" } else { "over " }, seconds(self.seconds))
    }
}

pub fn seconds(seconds: f64) -> String {
    format_duration(Duration::from_secs_f64(seconds))
}

impl Judgement {
    /// A solution that has not been judged yet.
    pub fn new(path: String, name: String, language: &'static str, problem: ProblemKind) -> Self {
        Self {
            path,
            name,
            language,
            problem,
            verdict: Verdict::Skipped,
            cases: 0,
            seconds: 0.0,
            counterexample: None,
            diagnosis: None,
            notes: Vec::new(),
            line: None,
            build_seconds: 0.0,
            fix: None,
            details: None,
            quotes_headline: false,
            coverage: None,
            complete: true,
            lines_never_run: None,
            growth: Vec::new(),
            explanation: None,
            could_be_explained: false,
            reproduce: None,
            machine_lacks: false,
        }
    }

    pub fn record<P: Problem>(&mut self, outcome: &Outcome<P>) {
        self.cases = outcome.coverage.cases;
        self.notes.extend_from_slice(&outcome.notes);
        match &outcome.failure {
            Some((failure, diagnosis)) => self.record_failure(failure, diagnosis),
            None => {
                self.verdict = Verdict::Pass;
                self.coverage = Some(describe(&outcome.coverage));
                self.growth = GrowthPoint::all(&outcome.slow_growth);
                self.complete = outcome.coverage.cut_short.is_empty();
                if !self.complete {
                    let stages = outcome.coverage.cut_short.join(", ");
                    self.notes
                        .push(format!("cut short for time: {stages}; a larger --budget runs them in full"));
                }
                self.lines_never_run =
                    outcome.coverage.steered.as_ref().map(|steered| steered.lines_never_run.clone());
                self.notes.extend(self.lines_never_run.as_deref().and_then(never_run_in_words));
            }
        }
    }

    pub fn record_failure<P: Problem>(&mut self, failure: &ConfirmedFailure<P>, diagnosis: &Diagnosis) {
        self.verdict = failure.actual.verdict();
        self.counterexample = Some(FailureReport::new(failure));
        (self.diagnosis, self.fix) = (Some(diagnosis.summary.clone()), diagnosis.fix);
        self.details = failure.actual.account().map(str::to_owned);
        // A diagnosis without a known cause starts with the symptom, which cuts a long headline short.
        self.quotes_headline = diagnosis.fix.is_none()
            && failure
                .actual
                .headline()
                .is_some_and(|headline| symptom(&failure.case, &failure.actual) == headline);
        self.growth = GrowthPoint::all(&failure.growth);
        if !failure.repeats {
            self.notes.push("the failure does not repeat in a fresh process: look for chance, time or uninitialised memory".to_owned());
        }
    }

    pub fn record_halt(&mut self, halt: Halt) {
        let split = |text: &str| {
            let (first, rest) = text.trim().split_once('\n').unwrap_or((text.trim(), ""));
            (
                abridge(first, HEADLINE_CHARS),
                Some(abridge(rest, DETAILS_CHARS)).filter(|rest| !rest.is_empty()),
            )
        };
        match halt {
            Halt::Compile(message) => {
                (self.verdict, self.details) = (Verdict::CompileError, Some(message));
                self.diagnosis = Some("does not compile".to_owned());
            }
            Halt::Loading(actual) => {
                let account = actual.account().unwrap_or_default();
                (self.verdict, self.details) = (actual.verdict(), Some(account.to_owned()));
                self.diagnosis = Some(format!("while loading, before any case: {}", split(account).0));
                self.quotes_headline =
                    actual.headline().is_some_and(|headline| headline.chars().count() <= HEADLINE_CHARS);
                self.fix =
                    Some("Look at the code that runs at the top level of the file, such as its own test.");
            }
            Halt::Needs(missing) => {
                self.details =
                    Some(abridge(&missing.details, DETAILS_CHARS)).filter(|details| !details.is_empty());
                self.notes.push(abridge(&missing.to_string(), 400));
            }
            Halt::Machine(cause) => {
                let (cause, details) = split(&cause);
                (self.machine_lacks, self.details) = (true, details);
                self.notes.push(cause);
            }
        }
    }

    pub fn has_failed(&self) -> bool {
        !matches!(self.verdict, Verdict::Pass | Verdict::Skipped)
    }

    /// Whether it passed without all of its cases.
    pub fn is_partial_pass(&self) -> bool {
        self.verdict == Verdict::Pass && !self.complete
    }

    /// The file and the solution in it, safe to print.
    pub fn title(&self) -> String {
        one_line(&if self.name.is_empty() {
            self.path.clone()
        } else {
            format!("{}: {}", self.path, self.name)
        })
    }

    /// Why it did not pass, in one line that is safe to print.
    pub fn reason(&self) -> String {
        one_line(self.diagnosis.as_ref().or(self.notes.first()).map_or("", String::as_str))
    }

    /// The details, without what the diagnosis quotes.
    pub fn further_details(&self) -> Option<&str> {
        let details = self.details.as_deref()?;
        if self.quotes_headline { Some(details.split_once('\n')?.1) } else { Some(details) }
    }

    /// The last few sizes with their times.
    pub fn growth_in_words(&self) -> Option<String> {
        let last = self.growth[self.growth.len().saturating_sub(5)..]
            .iter()
            .map(|timing| format!("{} {}", timing.shape, timing.time()));
        (!self.growth.is_empty()).then(|| last.collect::<Vec<_>>().join(", "))
    }
}

fn never_run_in_words(lines: &[usize]) -> Option<String> {
    let runs = lines.chunk_by(|line, next| line + 1 == *next).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    let noun = if lines.len() == 1 { "line" } else { "lines" };
    let listed = runs.collect::<Vec<_>>().join(", ");
    (!lines.is_empty()).then(|| format!("a statement on {noun} {listed} never ran in the guided search"))
}

fn describe(coverage: &Coverage) -> String {
    let mut families: Vec<(&str, Vec<Shape>)> = Vec::new();
    for (family, shape) in &coverage.exhausted {
        match families.iter_mut().find(|(name, _)| name == family) {
            Some((_, shapes)) => shapes.push(*shape),
            None => families.push((family, vec![*shape])),
        }
    }
    let in_words = |(family, shapes): (&str, Vec<Shape>)| {
        let whole = (1..)
            .take_while(|&cells| Shape::up_to(cells).all(|shape| shapes.contains(&shape)))
            .last()
            .unwrap_or(0);
        let larger = shapes.iter().filter(|shape| shape.cells() > whole).map(Shape::to_string);
        let all =
            (whole > 0).then(|| format!("up to {}", counted(whole as u64, "cell"))).into_iter().chain(larger);
        format!("{family}: {}", all.collect::<Vec<_>>().join(", "))
    };
    let exhausted: Vec<_> = families.into_iter().map(in_words).collect();
    let others = coverage.cases - coverage.exhaustive_cases;
    let mut text = match exhausted.is_empty() {
        true => counted(others, "case"),
        false => format!(
            "{} exhaustively ({}) and {} others",
            counted(coverage.exhaustive_cases, "case"),
            exhausted.join("; "),
            grouped(others)
        ),
    };
    if let Some(steered) = &coverage.steered {
        text += &format!("; its own code steered {} more", grouped(steered.cases));
    }
    if let Some(slowest) = coverage.slowest {
        text += &format!("; the slowest took {} at {}", format_duration(slowest.time), slowest.shape);
    }
    text
}

/// Solutions with one verdict, for one reason.
pub struct Group<'a> {
    pub verdict: Verdict,
    pub reason: String,
    pub members: Vec<&'a Judgement>,
}

/// The solutions that did not pass: the largest group first, and those that were skipped last.
pub fn groups(results: &[Judgement]) -> Vec<Group<'_>> {
    let mut alike: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for result in results.iter().filter(|result| result.verdict != Verdict::Pass) {
        alike.entry((result.verdict, result.reason())).or_default().push(result);
    }
    let mut groups: Vec<_> =
        alike.into_iter().map(|((verdict, reason), members)| Group { verdict, reason, members }).collect();
    groups.sort_by_key(|group| (group.verdict == Verdict::Skipped, std::cmp::Reverse(group.members.len())));
    groups
}

/// How many solutions got each verdict.
pub fn totals(results: &[Judgement]) -> Vec<(Verdict, usize)> {
    let mut totals = BTreeMap::new();
    results.iter().for_each(|result| *totals.entry(result.verdict).or_default() += 1);
    totals.into_iter().collect()
}
