//! Something to judge, and the steps that every judging shares.

use std::time::Instant;

use crate::judge::Judge;
use crate::lang::{Built, Candidate, Kit};
use crate::problem::{ProblemKind, Rules};
use crate::report::Judgement;
use crate::sandbox::Launch;
use crate::solver::{Halt, Verdict};
use crate::worker::{Names, Program, Protocol, Worker};

pub enum Subject {
    Source {
        candidate: Box<Candidate>,
        /// Whether it is the only solution in its file.
        is_alone: bool,
    },
    /// A program that speaks the protocol of `--exec`.
    Command { line: String, launch: Box<Launch>, problem: ProblemKind },
    /// A solution that cannot be run, with the result that says why.
    Damaged(Box<Judgement>),
}

pub fn judge<P: Rules>(program: &Program) -> Judge<'_, P> {
    Judge::new(Worker::new(program), program.time_limit)
}

/// Builds a solution for a command that runs it in only one way.
pub fn build(candidate: &Candidate, kit: &Kit) -> Result<Built, Halt> {
    candidate.build(kit)
}

impl Subject {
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
            Self::Command { line, problem, .. } => {
                Judgement::new(line.clone(), String::new(), "exec", *problem)
            }
            Self::Damaged(result) => (**result).clone(),
        }
    }

    /// The arguments that select it again.
    pub fn arguments(&self) -> Vec<String> {
        let Judgement { path, name, problem, .. } = self.blank();
        match self {
            Self::Command { .. } => vec!["--exec".to_owned(), path, format!("--problem={problem}")],
            _ => {
                let only =
                    matches!(self, Self::Source { is_alone: false, .. }).then(|| ["--only".to_owned(), name]);
                [if path.starts_with('-') { format!("./{path}") } else { path }]
                    .into_iter()
                    .chain(only.into_iter().flatten())
                    .collect()
            }
        }
    }

    /// Builds it, and lets `work` fill in its result.
    pub fn examine(
        &self,
        kit: &Kit,
        work: impl FnOnce(&Program, &mut Judgement) -> Result<(), Halt>,
    ) -> Judgement {
        let (mut result, start) = (self.blank(), Instant::now());
        let built = match self {
            Self::Source { candidate, .. } => candidate.build(kit),
            Self::Command { launch, .. } => {
                Ok(Built::from(kit.program((**launch).clone(), Protocol::Lines, Names::default())))
            }
            Self::Damaged(_) => return result,
        };
        result.build_seconds = start.elapsed().as_secs_f64();
        let outcome = built.and_then(|built| {
            let start = Instant::now();
            let outcome = work(&built.program, &mut result);
            result.seconds = start.elapsed().as_secs_f64();
            result.notes.extend(built.note.map(str::to_owned));
            outcome
        });
        if let Err(halt) = outcome {
            result.record_halt(halt);
        }
        match (self, result.verdict) {
            (Self::Source { candidate, .. }, Verdict::CompileError) if candidate.is_cut_off => {
                result.diagnosis = Some("does not compile: the file is cut off before its end".to_owned());
            }
            (Self::Command { .. }, Verdict::Crash) if result.cases <= 1 => {
                result.notes.push(
                    "it may read only the files that its command names; --allow-read adds more".to_owned(),
                );
            }
            _ => {}
        }
        result
    }
}
