//! A model's samples: one row for each answer.

mod fields;
mod python_json;
mod records;
mod reply;
mod tasks;

use std::collections::HashMap;
use std::path::Path;

use anyhow::{bail, ensure};

use self::fields::Layout;
use self::tasks::Tasks;
use super::Args;
use crate::cli::discover::{Classics, Filter, classics};
use crate::cli::subject::Subject;
use crate::contract::Signature;
use crate::judge::solver::Verdict;
use crate::problems;
use crate::report::Judgement;
use crate::solution::attempts;
use crate::solution::find::{self, Answer, Found};
use crate::solution::source::sought::Sought;
use crate::support::digest;
use crate::support::text::grouped;

/// Each takes memory until the report is written, however little room it takes in a file.
const MAX_SAMPLES: usize = 1_000_000;

/// How the note on a record's keys starts.
const CHOICE: &str = "judged the record's ";

pub struct Sample {
    path: String,
    line: usize,
    /// Its place among the answers of its record, from 1, if that has several.
    place: Option<usize>,
    task: String,
    /// Which of its record's keys was judged, if there was a choice.
    choice: Option<String>,
    is_in_unasked_language: bool,
    /// Absent if it `repeats` the row with that index.
    pub subject: Option<Subject>,
    pub repeats: Option<usize>,
}

impl Sample {
    pub fn conclude(&self, own: Option<Judgement>, earlier: &[Judgement]) -> Judgement {
        let mut result = own.unwrap_or_else(|| {
            let mut first = earlier[self.repeats.unwrap_or_default()].clone();
            first.notes.retain(|note| !note.starts_with(CHOICE));
            first.notes.push(format!("judged once, with the equal {}", first.name));
            Judgement { seconds: 0.0, build_seconds: 0.0, ..first }
        });
        // A sample has no project of its own, so such a need is one that the model made up.
        if result.verdict == Verdict::Skipped && result.needs_the_unknown {
            result.verdict = Verdict::CompileError;
            result.diagnosis = Some("imports what LeetCode does not provide".to_owned());
        }
        if result.verdict == Verdict::Skipped && self.is_in_unasked_language {
            (result.verdict, result.machine_lacks) = (Verdict::CompileError, false);
            result.diagnosis = Some(unasked(&result.language));
        }
        result
            .notes
            .extend(self.choice.iter().map(|choice| format!("{CHOICE}{choice}; --key picks another")));
        let place = self.place.map(|place| format!(" {place}")).unwrap_or_default();
        let (path, name) = (self.path.clone(), format!("sample{place} at line {}", self.line));
        Judgement {
            path,
            name,
            line: Some(self.line),
            task: Some(self.task.clone()),
            reproduce: None,
            ..result
        }
    }
}

pub fn is_sample_file(path: &Path, args: &Args) -> bool {
    let starts_like_one =
        || records::first(path).is_some_and(|first| args.key.is_some() || fields::holds_samples(&first));
    let name = path.to_string_lossy().to_lowercase();
    let is_named_so = [".jsonl", ".ndjson"].iter().any(|end| name.trim_end_matches(".gz").ends_with(end));
    path.is_file() && (is_named_so || (!find::is_source(path) && starts_like_one()))
}

/// The first pass, for what only all the records together can say.
fn survey<'a>(path: &Path, key: Option<&'a str>, sought: Sought) -> anyhow::Result<(Layout<'a>, Tasks)> {
    let (mut layout, mut tasks) = (Layout::new(key), Tasks::new(sought));
    let (mut count, mut has_samples) = (0, false);
    records::each(path, |number, record| {
        let record = record.unwrap_or_default();
        let answers = layout.answers(&record);
        count += answers.len();
        ensure!(
            count <= MAX_SAMPLES,
            "it has more samples than the limit of {}",
            grouped(MAX_SAMPLES as u64)
        );
        has_samples |= layout.samples(&record).is_some();
        layout.learn_from(&record);
        tasks.learn_from(&record, number, &answers);
        Ok(())
    })?;
    match key {
        Some(key) if !has_samples => {
            bail!("no record has {key}; --key takes a key, or a JSON pointer such as /output/0/code")
        }
        _ => Ok((layout, tasks)),
    }
}

pub fn read(
    path: &Path,
    shown: &str,
    args: &Args,
    filter: Filter,
    rows_before: usize,
) -> anyhow::Result<Vec<Sample>> {
    let (key, every) = (args.key.as_deref(), || Sought::new(problems::built_in()));
    let (mut layout, mut tasks) =
        survey(path, key, if filter.classics == Classics::Judged { every() } else { filter.sought })?;
    if filter.classics == Classics::Counted && !tasks.has_any() {
        (layout, tasks) = survey(path, key, every())?;
    }
    let (mut first_rows, mut samples) = (HashMap::new(), Vec::new());
    records::each(path, |line, record| {
        let answers =
            record.as_ref().map_or_else(|why| vec![Err(why.clone())], |record| layout.answers(record));
        let (record, has_several) = (record.unwrap_or_default(), answers.len() > 1);
        let (tag, prompt) = (fields::language(&record), fields::prompt(&record));
        let prompt = prompt.as_deref();
        for (place, text) in (1..).zip(answers) {
            let text = text.map(|text| find::final_answer(&text, tasks.sought));
            let (task, told) = tasks.of(&record, line, text.as_deref().unwrap_or_default());
            let texts = [task.as_str(), &fields::title(&record), prompt.unwrap_or_default()];
            let (told, doubt) = match told.map(|it| classics::among_namesakes(it, texts)) {
                Ok((signature, doubt)) => (Ok(signature), doubt),
                Err(why) => (Err(why), None),
            };
            let told = filter.problem.and_then(|problem| filter.sought.of_problem(problem)).map_or(told, Ok);
            let signature = *told.as_ref().unwrap_or(&filter.sought.first());
            let own = classics::each().find(|own| own.first() == signature);
            let sought = own.unwrap_or(filter.sought);
            let subject = text.and_then(|text| {
                told?;
                subject(&Answer { text: &text, prompt, tag: &tag, signature, sought })
            });
            let mut subject = subject.unwrap_or_else(|why| decided(signature, Verdict::Skipped, why));
            if let Subject::Source { note, .. } = &mut subject {
                *note = doubt.filter(|_| filter.problem.is_none());
            }
            let found = subject.candidate();
            let is_in_unasked_language =
                found.is_some_and(|found| is_unasked(found.language.tags, &tag, prompt, sought));
            let code = found.map(|found| {
                digest(
                    format!(
                        "{:?}",
                        (&signature.problem, found.digest(), &found.neighbours, is_in_unasked_language)
                    )
                    .as_bytes(),
                )
            });
            let row = rows_before + samples.len();
            let repeats =
                code.map(|code| *first_rows.entry(code).or_insert(row)).filter(|&first| first < row);
            samples.push(Sample {
                path: shown.to_owned(),
                line,
                place: has_several.then_some(place),
                task,
                choice: layout.choice(&record),
                is_in_unasked_language,
                subject: repeats.is_none().then_some(subject),
                repeats,
            });
        }
        Ok(())
    })?;
    Ok(samples)
}

fn decided(signature: &Signature, verdict: Verdict, why: String) -> Subject {
    let blank = Judgement::new(String::new(), String::new(), "unknown", &signature.problem);
    Subject::Decided(Box::new(Judgement { verdict, diagnosis: Some(why), ..blank }))
}

/// Whether the record asks for a language, by its `tag` or in its `prompt`, and not for the one with these tags.
fn is_unasked(tags: &[&str], tag: &str, prompt: Option<&str>, sought: Sought) -> bool {
    let asked = if find::tagged(tag).is_some() {
        vec![tag.to_owned()]
    } else {
        find::languages_asked_in(prompt.unwrap_or_default(), sought)
    };
    asked.iter().any(|tag| find::tagged(tag).is_some())
        && !asked.iter().any(|tag| tags.contains(&tag.as_str()))
}

fn unasked(language: &str) -> String {
    format!("is in {language}, which was not asked for")
}

/// Fails where the fault is not the model's.
fn subject(answer: &Answer) -> Result<Subject, String> {
    let Answer { text, prompt, tag, signature, sought } = *answer;
    let problem = &signature.problem;
    if let Some((language, _)) = attempts::lacking(tag) {
        return Err(format!("its task is {}", attempts::in_lacking_language(language)));
    }
    let failed = |verdict, why| Ok(decided(signature, verdict, why));
    let Some(found) = answer.solution() else {
        let name = if text.contains("```") { "sample.md".to_owned() } else { format!("sample.{tag}") };
        let attempt =
            attempts::unjudged_attempts(Path::new(&name), text, &Found::Nothing(String::new()), sought).pop();
        return match attempt.map(|attempt| (attempt.lacking_language, attempt.reason)) {
            Some((Some((language, tags)), _)) if is_unasked(tags, tag, prompt, sought) => {
                failed(Verdict::CompileError, unasked(language))
            }
            Some((Some(_), reason)) => Err(reason),
            Some((None, reason)) => failed(Verdict::CompileError, reason),
            None => failed(Verdict::CompileError, "holds no solution".to_owned()),
        };
    };
    if found.signature().problem != *problem {
        failed(Verdict::Wrong, format!("solves {}, not {problem}", found.signature().problem))
    } else {
        Ok(Subject::Source { candidate: Box::new(found), is_alone: true, note: None })
    }
}
