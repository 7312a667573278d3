//! Which task a record belongs to, and which problem a task is.

use std::collections::HashMap;

use serde_json::Value;

use super::fields::{self, TASK_KEYS, field};
use super::reply::Text;
use crate::contract::Signature;
use crate::solution::find;
use crate::solution::source::sought::Sought;
use crate::support::text::bare;

/// What may stand before the counter in a request's id.
const COUNTER_WORDS: [&str; 9] = ["sample", "attempt", "trial", "seed", "run", "rep", "try", "s", "n"];
const UNNAMED: &str = "samples";

struct Id {
    name: String,
    /// Whether it is only what the ids of requests share, such as `request`, and so may cover several problems.
    is_stem: bool,
}

impl Id {
    /// `number` is the record's place in its file.
    fn of(record: &Value, number: usize, sought: Sought) -> Self {
        // MultiPL-E and lm-evaluation-harness have these, and elsewhere a `name` may be a sample's.
        let of_tool = || record.get("completions").and(record.get("name")).or(record.get("doc_id"));
        // A batch gives each request an id of its own, which is usually its task's with a counter. Gemini's is
        // its `key`.
        let is_batch = || record["response"].is_object() || record["error"].is_object();
        let request = field(record, &["custom_id"]).or(field(record, &["key"]).filter(|_| is_batch()));
        match (field(record, &TASK_KEYS).or_else(of_tool), request) {
            (Some(task), _) => Self { name: bare(task), is_stem: false },
            (None, Some(request)) => Self::of_request(bare(request), sought),
            (None, None) if record.is_array() => Self { name: format!("list {number}"), is_stem: false },
            (None, None) => Self { name: UNNAMED.to_owned(), is_stem: false },
        }
    }

    fn of_request(id: String, sought: Sought) -> Self {
        let is_separator = |letter: char| !letter.is_alphanumeric();
        let stem = id.trim_end_matches(|last: char| last.is_ascii_digit()).trim_end_matches(is_separator);
        let before_word = COUNTER_WORDS
            .iter()
            .find_map(|word| stem.strip_suffix(word).filter(|rest| rest.ends_with(is_separator)));
        let stem = before_word.unwrap_or(stem).trim_end_matches(is_separator);
        match (named_problem(stem, sought), named_problem(&id, sought)) {
            (None, Some(_)) => Self { name: id, is_stem: false },
            _ if stem.is_empty() => Self { name: id, is_stem: false },
            (named, _) => Self { name: stem.to_owned(), is_stem: named.is_none() },
        }
    }
}

type Problem = &'static Signature;

/// The problem whose number or title is in the name, as whole words.
fn named_problem(name: &str, sought: Sought) -> Option<Problem> {
    let name = name.to_lowercase();
    let numbers =
        name.split(|letter: char| !letter.is_ascii_digit()).map(|digits| digits.trim_start_matches('0'));
    let mut words = name.split(|letter: char| !letter.is_alphabetic()).chain(numbers);
    let (classics, others): (Vec<_>, Vec<_>) = sought.signatures().partition(|it| it.has_lookalikes);
    let by_word = words.find_map(|word| others.iter().find(|it| it.titles.iter().any(|title| title == word)));
    let by_title = || classics.iter().find(|it| it.is_titled_in(&name));
    by_word.or_else(by_title).copied().or_else(|| mentioned_problem(&name, sought))
}

/// The problem whose entry the text names, if it names only one. Of namesakes, it is the first.
fn mentioned_problem(text: &str, sought: Sought) -> Option<Problem> {
    // Prose and helpers use such names too.
    let is_by_chance = |it: &Problem| {
        it.has_lookalikes && (it.has_everyday_name() || it.parameters.len() > 1) && !it.is_declared_in(text)
    };
    let mut mentioned = sought.mentioned_in(text).filter(|it| !is_by_chance(it));
    mentioned.next().filter(|first| mentioned.all(|other| other.entry == first.entry))
}

#[derive(Clone, Default)]
struct Votes(Vec<(Problem, usize)>);

impl Votes {
    fn add(&mut self, problem: Option<Problem>) {
        match self.0.iter_mut().find(|(known, _)| Some(*known) == problem) {
            Some((_, votes)) => *votes += 1,
            None => self.0.extend(problem.map(|problem| (problem, 1))),
        }
    }

    /// A tie has none.
    fn winner(&self) -> Option<Problem> {
        let (winner, most) = self.0.iter().max_by_key(|(_, votes)| votes)?;
        (self.0.iter().filter(|(_, votes)| votes == most).count() == 1).then_some(winner)
    }
}

/// What speaks for a task's problem, the weightiest first.
#[derive(Clone, Default)]
struct Evidence {
    prompts: Votes,
    asks_for_another_function: bool,
    names: Votes,
    answers: Votes,
    drafts: Votes,
}

pub struct Tasks {
    pub sought: Sought,
    by_name: HashMap<String, Evidence>,
}

impl Tasks {
    pub fn new(sought: Sought) -> Self {
        Self { sought, by_name: HashMap::new() }
    }

    pub fn learn_from(&mut self, record: &Value, number: usize, answers: &[Text]) {
        let (sought, Id { name, .. }) = (self.sought, Id::of(record, number, self.sought));
        let title = fields::title(record);
        let named = named_problem(&name, sought).or_else(|| named_problem(&title, sought));
        let function = field(record, &["entry_point", "starter_code"]).map(bare).unwrap_or_default();
        let prompt = fields::prompt(record).unwrap_or_default();
        let evidence = self.by_name.entry(name).or_default();
        evidence
            .prompts
            .add(mentioned_problem(&function, sought).or_else(|| mentioned_problem(&prompt, sought)));
        evidence.asks_for_another_function |= !function.is_empty() && !sought.is_in(&function);
        evidence.names.add(named);
        for answer in answers.iter().flatten() {
            evidence.answers.add(mentioned_problem(&find::final_answer(answer, sought), sought));
            evidence.drafts.add(mentioned_problem(answer, sought));
        }
    }

    /// Whether anything speaks for one of the problems.
    pub fn has_any(&self) -> bool {
        self.by_name
            .values()
            .any(|it| [&it.prompts, &it.names, &it.drafts].iter().any(|votes| !votes.0.is_empty()))
    }

    /// The name of the task that an answer is for, and its problem or why it has none of ours.
    pub fn of(&self, record: &Value, number: usize, answer: &str) -> (String, Result<Problem, String>) {
        let Id { name, is_stem } = Id::of(record, number, self.sought);
        let Evidence { prompts, asks_for_another_function, names, answers, drafts } =
            self.by_name.get(&name).cloned().unwrap_or_default();
        let is_answered = |named: &Problem| answers.winner().is_some_and(|it| it.entry == named.entry);
        // Any data set has a task 200.
        let is_count = name.bytes().all(|byte| byte.is_ascii_digit());
        let named = names.winner().filter(|named| !(is_count && named.has_lookalikes) || is_answered(named));
        let is_confirmed = prompts.winner().is_some() || named.as_ref().is_some_and(is_answered);
        if asks_for_another_function && !is_confirmed {
            return (
                name,
                Err(format!("its task asks for another function than {}", self.sought.names_in_words())),
            );
        }
        let given = prompts.winner().or(named);
        let guessed = answers.winner().or(drafts.winner());
        if is_stem && given.is_none() && answers.0.len() > 1 {
            let signature = mentioned_problem(answer, self.sought).or(guessed).unwrap_or(self.sought.first());
            return (format!("{name} ({})", signature.problem), Ok(signature));
        }
        (
            name,
            given
                .or(guessed)
                .ok_or_else(|| "nothing tells which problem its task is; --problem does".to_owned()),
        )
    }
}
