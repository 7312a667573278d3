//! Something to judge, and the steps that every judging shares.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Context;

use super::discover::{self, Filter};
use super::options::Exec;

use crate::judge::Judge;
use crate::judge::campaign::{self, Settings};
use crate::judge::solver::{Actual, Halt, Verdict};
use crate::problem::{ProblemKind, Rules};
use crate::report::Judgement;
use crate::solution::build::{BuildContext, Built, command};
use crate::solution::find::Candidate;
use crate::solution::probes;
use crate::solution::sandbox::Launch;
use crate::solution::worker::{Names, Program, Protocol, Worker};
use crate::support::digest;

/// What a solution that was piped in is called.
pub const STANDARD_INPUT: &str = "<stdin>";

pub enum Subject {
    Source {
        candidate: Box<Candidate>,
        /// Whether it is the only solution in its file.
        is_alone: bool,
    },
    Command(Box<Command>),
    /// What cannot be run, with the result that says why.
    Decided(Box<Judgement>),
}

/// A program that speaks the protocol of `--exec`.
pub struct Command {
    line: String,
    readable: Vec<PathBuf>,
    /// Its [`Exec::paths`].
    paths: Vec<PathBuf>,
    launch: Launch,
    problem: ProblemKind,
}

impl Command {
    /// The program that `--exec` names, if it was given.
    pub fn of(
        options @ Exec { exec, allow_read }: &Exec,
        problem: Option<ProblemKind>,
    ) -> anyhow::Result<Option<Box<Self>>> {
        let Some(line) = exec else { return Ok(None) };
        let problem = problem.context("--exec needs --problem, to say which problem the program solves")?;
        let launch = command::command(line, allow_read).map_err(anyhow::Error::msg)?;
        Ok(Some(Box::new(Self {
            line: line.clone(),
            readable: allow_read.clone(),
            paths: options.paths(),
            launch,
            problem,
        })))
    }

    fn build(&self, context: &BuildContext) -> Built {
        tracing::debug!(program = ?self.launch.program, args = ?self.launch.args, "running a command");
        context.program(self.launch.clone(), Protocol::Lines, Names::default()).into()
    }

    /// Changes with the line, and with each file that it or `--allow-read` names.
    fn digest(&self) -> String {
        let files = self.paths.iter().filter(|path| path.is_file());
        let contents: Vec<_> = files.filter_map(|path| Some(digest(&std::fs::read(path).ok()?))).collect();
        digest(format!("{}\n{}", self.line, contents.concat()).as_bytes())
    }
}

/// The one solution of a command that takes no more.
pub enum Solution {
    Source(Box<Candidate>),
    Command(Box<Command>),
}

impl Solution {
    /// The solution in `file` or behind `--exec`, if either was given.
    pub fn chosen(file: Option<&Path>, exec: &Exec, filter: Filter) -> anyhow::Result<Option<Self>> {
        Ok(match file {
            Some(path) => Some(Self::Source(Box::new(discover::single(path, filter)?))),
            None => Command::of(exec, filter.problem)?.map(Self::Command),
        })
    }

    pub fn problem(&self) -> ProblemKind {
        match self {
            Self::Source(candidate) => candidate.problem,
            Self::Command(command) => command.problem,
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::Source(candidate) => candidate.path.display().to_string(),
            Self::Command(command) => command.line.clone(),
        }
    }

    pub fn digest(&self) -> String {
        match self {
            Self::Source(candidate) => candidate.digest(),
            Self::Command(command) => command.digest(),
        }
    }

    /// Builds it to run in only one way. If it can be read in two, a campaign chooses between them.
    pub fn build(&self, context: &BuildContext) -> Result<Built, Halt> {
        let candidate = match self {
            Self::Source(candidate) => candidate,
            Self::Command(command) => return Ok(command.build(context)),
        };
        let mut built = candidate.build(context)?;
        if built.second_reading.is_some() {
            let blank =
                Judgement::new(String::new(), String::new(), candidate.language.name, candidate.problem);
            judge_readings(&mut built, &blank, &mut |program, result| {
                with_problem!(candidate.problem, P => {
                    result.record(&campaign::run(&mut judge::<P>(program), Settings::default(), &[])?);
                });
                Ok(())
            });
        }
        Ok(built)
    }
}

pub fn judge<P: Rules>(program: &Program) -> Judge<'static, P> {
    Judge::new(Worker::new(program), program.time_limit)
}

/// Judges a program, and fills in its result.
type Work<'a> = dyn FnMut(&Program, &mut Judgement) -> Result<(), Halt> + 'a;

/// What came of judging one program.
struct Trial {
    result: Judgement,
    ending: Result<(), Halt>,
}

impl Trial {
    fn new(program: &Program, note: Option<&str>, blank: &Judgement, work: &mut Work) -> Self {
        let (mut result, start) = (blank.clone(), Instant::now());
        let ending = work(program, &mut result);
        result.seconds = start.elapsed().as_secs_f64();
        result.notes.extend(note.map(str::to_owned));
        Self { result, ending }
    }

    fn has_failed(&self) -> bool {
        self.result.has_failed() || matches!(self.ending, Err(Halt::Compile(_) | Halt::Loading(_)))
    }
}

/// Judges the file as written and, unless that passes, in its second reading. Where both fail, the
/// file is taken to be what it shows signs of, unless it gets further as written. The reading that
/// counts is left as `built.program`.
fn judge_readings(built: &mut Built, blank: &Judgement, work: &mut Work) -> Trial {
    let mut first = Trial::new(&built.program, built.note, blank, work);
    let is_settled = !first.has_failed() && !matches!(first.ending, Err(Halt::Needs(_)));
    let Some((program, note)) = built.second_reading.take().filter(|_| !is_settled) else { return first };
    tracing::debug!(reading = note, "it does not pass as written, so it is tried again");
    let mut second = Trial::new(&program, Some(note), blank, work);
    // That an older language refuses newer code says nothing of the solution.
    let needs_newer = matches!(&first.ending, Err(Halt::Needs(missing)) if missing.remedy.is_some());
    if needs_newer && second.has_failed() && second.result.verdict != Verdict::Wrong {
        return first;
    }
    if first.has_failed() && second.has_failed() {
        if first.result.cases > second.result.cases {
            first.result.notes.push(format!("it fails sooner when {note}"));
            return first;
        }
        second.result.notes.push("it fails as written too".to_owned());
    }
    (built.program, built.note) = (program, Some(note));
    second
}

/// Where a file hangs while loading, looks for a board on which the solution itself does.
fn find_hang(
    candidate: &Candidate,
    context: &BuildContext,
    blank: &Judgement,
    work: &mut Work,
) -> Option<Trial> {
    tracing::debug!("it does not finish loading, so it is tried without its own calls");
    let mut trial = judge_readings(&mut candidate.without_demo()?.build(context).ok()?, blank, work);
    trial.result.notes.push("the file does not finish loading, so its own calls were left out".to_owned());
    matches!(trial.result.verdict, Verdict::Timeout | Verdict::Memory).then_some(trial)
}

impl Subject {
    pub fn candidate(&self) -> Option<&Candidate> {
        match self {
            Self::Source { candidate, .. } => Some(candidate),
            Self::Command(_) | Self::Decided(_) => None,
        }
    }

    /// Its result before anything is known.
    pub fn blank(&self) -> Judgement {
        match self {
            Self::Source { candidate, .. } => Judgement {
                line: Some(candidate.line),
                ..Judgement::new(
                    candidate.path.display().to_string(),
                    candidate.name.clone(),
                    candidate.language.name,
                    candidate.problem,
                )
            },
            Self::Command(command) => {
                Judgement::new(command.line.clone(), String::new(), "exec", command.problem)
            }
            Self::Decided(result) => (**result).clone(),
        }
    }

    /// The arguments that select it again.
    pub fn arguments(&self) -> Vec<String> {
        let Judgement { path, name, problem, .. } = self.blank();
        match self {
            Self::Command(command) => {
                let readable = command.readable.iter().map(|path| format!("--allow-read={}", path.display()));
                ["--exec".to_owned(), path, format!("--problem={problem}")]
                    .into_iter()
                    .chain(readable)
                    .collect()
            }
            _ => {
                let only =
                    matches!(self, Self::Source { is_alone: false, .. }).then(|| ["--only".to_owned(), name]);
                let path = match path.as_str() {
                    STANDARD_INPUT => "-".to_owned(),
                    _ if path.starts_with('-') => format!("./{path}"),
                    _ => path,
                };
                [path].into_iter().chain(only.into_iter().flatten()).collect()
            }
        }
    }

    /// A solution can run code before its driver does. So where it does not start and a sound sample does, the
    /// machine is not at fault.
    fn blamed_for_start(&self, halt: Halt, program: &Program, context: &BuildContext) -> Halt {
        let sample_starts = |candidate: &Candidate| {
            candidate.language.canary(context).is_ok_and(|sample| sample.program.starts())
        };
        if program.has_not_started(&halt) && self.candidate().is_some_and(sample_starts) {
            return Halt::Loading(Actual::Crash("ends or hangs before gridfuzz's driver starts".to_owned()));
        }
        halt
    }

    /// Builds it, and lets `work` fill in its result.
    pub fn examine(
        &self,
        context: &BuildContext,
        mut work: impl FnMut(&Program, &mut Judgement) -> Result<(), Halt>,
    ) -> Judgement {
        let (mut result, start) = (self.blank(), Instant::now());
        let _span = tracing::debug_span!("solution", path = result.path, name = result.name).entered();
        let built = match self {
            Self::Source { candidate, .. } if context.has_idle_core => {
                probes::build_with_copy(candidate, context)
            }
            Self::Source { candidate, .. } => candidate.build(context),
            Self::Command(command) => Ok(command.build(context)),
            Self::Decided(_) => return result,
        };
        result.build_seconds = start.elapsed().as_secs_f64();
        let mut trial = match built {
            Ok(mut built) => {
                let trial = judge_readings(&mut built, &result, &mut work);
                let ending =
                    trial.ending.map_err(|halt| self.blamed_for_start(halt, &built.program, context));
                Trial { ending, ..trial }
            }
            Err(halt) => Trial { result: result.clone(), ending: Err(halt) },
        };
        if let Self::Source { candidate, .. } = self
            && matches!(&trial.ending, Err(Halt::Loading(actual)) if actual.is_exhaustion())
        {
            trial = find_hang(candidate, context, &result, &mut work).unwrap_or(trial);
        }
        let Trial { mut result, ending } = trial;
        if let Err(halt) = ending {
            result.record_halt(halt);
        }
        if let Some(candidate) = self.candidate() {
            for text in result.details.iter_mut().chain(&mut result.diagnosis) {
                *text = candidate.with_shown_folder(text);
            }
            if result.has_failed() {
                result.notes.extend(candidate.note_on_cells());
            }
        }
        match (self, result.verdict) {
            (Self::Source { candidate, .. }, Verdict::CompileError) if candidate.is_cut_off => {
                result.diagnosis = Some("does not compile: the file is cut off before its end".to_owned());
            }
            (Self::Command(_), Verdict::Crash) if result.cases <= 1 => {
                result.notes.push(
                    "it may read only the files that its command names; --allow-read adds more".to_owned(),
                );
            }
            _ => {}
        }
        result
    }
}
