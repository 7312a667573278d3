//! What the default check catches of the faults that a far longer run does, and what each stage costs and earns.
//!
//! ```text
//! [SEED=N] [THINNED=1] cargo bench --bench detection [-- SET...]
//! ```
//!
//! A set is one of [`SETS`], or a folder of wrong solutions. The mutants that the examples and the tiny boards miss
//! are left as files, so that any other release can check them too. `THINNED` gives every language the plan of an
//! interpreted one, as the catalogue always gets.

mod mutants;
mod solutions;
mod trial;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::time::Duration;

use gridfuzz::internals::judging::{
    self, BuildContext, Candidate, Classic, Depth, Halt, InProcess, Isolation, Judge, Judged, Oracle,
    Settings, Worker,
};
use gridfuzz::internals::{Border, Case, Problem, Reveal};
use rayon::prelude::*;
use solutions::{file_name, with_oracle};
use trial::{Kind, Trial};

const SETS: [&str; 8] =
    ["costs", "catalogue", "subtle", "evasive", "evasive_held_out", "tuning", "held_out", "classics"];
const MUTATED: [&str; 2] = ["tuning", "held_out"];

/// A right solution to each classic problem, in the language whose mutants are quickest to run.
const CLASSICS: &str = "tests/solutions/classics/javascript";

const TIME_LIMIT: Duration = Duration::from_secs(2);
const MEMORY_BYTES: u64 = 512 << 20;

#[derive(Clone, Copy)]
struct Options {
    seed: u64,
    /// In place of each language's own.
    depth: Option<Depth>,
}

type Named = (String, Trial);

/// `None` if it does not compile or load, which takes no plan to find.
fn try_solution(
    candidate: &Candidate,
    context: &BuildContext,
    kind: Kind,
    options: Options,
) -> Option<Trial> {
    fn run<P: Judged>(
        oracle: &dyn Oracle<P>,
        candidate: &Candidate,
        context: &BuildContext,
        kind: Kind,
        Options { seed, depth }: Options,
    ) -> Result<Trial, Halt> {
        let program = candidate.build(context)?.program;
        let limit = Classic::of(&candidate.signature().problem).and_then(|classic| classic.time_limit);
        let judge = oracle.judge(Box::new(Worker::new(&program)), limit.unwrap_or(TIME_LIMIT));
        let depth = depth.unwrap_or(candidate.language.probing.depth());
        let settings = Settings { bounds: oracle.bounds(), seed, depth, ..Settings::default() };
        Trial::of(judge, Some(judging::insight(oracle, candidate, &program, context)), kind, settings)
    }
    match with_oracle!(candidate, oracle => run(oracle, candidate, context, kind, options)) {
        Err(Halt::Machine(cause)) => panic!("{}: {cause}", candidate.path.display()),
        trial => trial.ok(),
    }
}

fn catalogue<P: Problem>(options: Options) -> Vec<Named> {
    let named = P::catalogue().into_iter().map(|fault| {
        let judge = Judge::new(InProcess(|case: &Case<P>| fault.answer(case)), Duration::MAX);
        let settings = Settings { seed: options.seed, depth: Depth::Interpreted, ..Settings::default() };
        (fault.name.to_owned(), Trial::of(judge, None, Kind::Wrong, settings).unwrap())
    });
    named.collect()
}

fn wrong_solutions(folder: &str, context: &BuildContext, options: Options) -> Vec<Named> {
    let named = |wrong: &Candidate| {
        let trial = try_solution(wrong, context, Kind::Wrong, options);
        (file_name(wrong), trial.unwrap_or_else(|| panic!("{} does not run", wrong.path.display())))
    };
    solutions::in_folder(folder).par_iter().with_max_len(1).map(named).collect()
}

/// Only those that some case shows to be wrong. The others may well be right.
fn faulty_mutants(set: &str, right: &[Candidate], context: &BuildContext, options: Options) -> Vec<Named> {
    let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join("detection").join(set);
    _ = fs::remove_dir_all(&kept);
    fs::create_dir_all(&kept).unwrap();
    let of =
        |right: &Candidate| with_oracle!(right, oracle => mutants::of(oracle, right, context, options.seed));
    let mutants: Vec<_> = right.par_iter().flat_map(of).collect();
    let named = |(index, mutant): (usize, &mutants::Mutant)| {
        let trial = match mutant.caught_by {
            Some(stages) => Trial { caught_by: stages.into(), ..Trial::default() },
            None => try_solution(&mutant.candidate, context, Kind::Mutant, options)?,
        };
        let name = format!("{index}_line_{}_{}", mutant.line, file_name(&mutant.candidate));
        if trial.is_faulty() && !matches!(trial.caught_by.first(), Some(&"examples" | &"tiny boards")) {
            fs::write(kept.join(&name), mutant.candidate.text()).unwrap();
        }
        Some((name, trial))
    };
    let mut trials: Vec<_> = mutants.par_iter().with_max_len(1).enumerate().filter_map(named).collect();
    let running = trials.len();
    trials.retain(|(_, trial)| trial.is_faulty());
    println!("{set}: of {} mutants {running} run, and {} are seen to be wrong", mutants.len(), trials.len());
    println!("{set}: those that the examples and the tiny boards miss are in {}", kept.display());
    trials
}

/// One solution at a time, so that the clock shows processor time.
fn print_costs(context: &BuildContext, options: Options) {
    let right: Vec<_> =
        MUTATED.iter().flat_map(|set| solutions::in_folder(format!("benches/detection/{set}"))).collect();
    let (python, others) = right.iter().partition::<Vec<_>, _>(|right| right.language.name == "python");
    for (group, members) in [("Python", python), ("the other languages", others)] {
        let trial = |right| try_solution(right, context, Kind::Right, options).unwrap();
        let trials: Vec<_> = members.into_iter().map(trial).collect();
        assert!(!trials.iter().any(Trial::is_faulty), "a solution that should be right is not");
        println!("the mean cost of a right solution in {group}");
        for stage in trials[0].costs.iter().map(|cost| cost.stage) {
            let costs = || trials.iter().flat_map(|trial| &trial.costs).filter(|cost| cost.stage == stage);
            let cases = costs().map(|cost| cost.cases).sum::<u64>() / trials.len() as u64;
            let time = costs().map(|cost| cost.time).sum::<Duration>() / trials.len() as u32;
            println!("  {stage:22}{cases:7} cases{:6} ms", time.as_millis());
        }
    }
}

/// Each problem has figures of its own, and the plan of an interpreted language, which is the least that any gets.
fn print_classics(context: &BuildContext, options: Options) {
    let options = Options { depth: Some(Depth::Interpreted), ..options };
    for right in solutions::in_folder(CLASSICS) {
        let set = right.signature().problem.to_string();
        print_catches(&set, &faulty_mutants(&set, &[right], context, options));
    }
}

fn print_catches(set: &str, trials: &[Named]) {
    let count = |holds: fn(&Trial) -> bool| trials.iter().filter(|(_, trial)| holds(trial)).count();
    println!(
        "{set}: of {} faults, the default check catches {}, and the longer run {}",
        trials.len(),
        count(|trial| !trial.caught_by.is_empty()),
        count(Trial::is_faulty),
    );
    let mut groups = BTreeMap::<_, Vec<&str>>::new();
    for (name, trial) in trials {
        let group = match (trial.caught_by.as_slice(), trial.caught_later) {
            ([stage], _) => format!("caught only by {stage}"),
            ([], Some((round, stage))) => format!("missed, and caught in round {} by {stage}", round + 1),
            ([], None) => "missed, by the longer run too".to_owned(),
            _ => continue,
        };
        groups.entry(group).or_default().push(name);
    }
    for (group, names) in groups {
        println!("  {:3} {group}: {}", names.len(), names.join(", "));
    }
}

fn main() {
    rayon::ThreadPoolBuilder::new().stack_size(judging::THREAD_STACK_BYTES).build_global().unwrap();
    let context = &BuildContext::new(Isolation::detect().unwrap(), TIME_LIMIT, MEMORY_BYTES).unwrap();
    let seed = std::env::var("SEED").map_or(0, |seed| seed.parse().expect("SEED is a number"));
    let options = Options { seed, depth: std::env::var_os("THINNED").map(|_| Depth::Interpreted) };
    let named: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let sets = if named.is_empty() { SETS.map(str::to_owned).into() } else { named };
    for set in sets.iter().map(String::as_str) {
        let trials = match set {
            "costs" => {
                print_costs(context, options);
                continue;
            }
            "catalogue" => {
                catalogue::<Reveal>(options).into_iter().chain(catalogue::<Border>(options)).collect()
            }
            "subtle" | "evasive" | "evasive_held_out" => {
                wrong_solutions(&format!("tests/solutions/{set}"), context, options)
            }
            "classics" => {
                print_classics(context, options);
                continue;
            }
            _ if MUTATED.contains(&set) => faulty_mutants(
                set,
                &solutions::in_folder(format!("benches/detection/{set}")),
                context,
                options,
            ),
            folder => wrong_solutions(folder, context, options),
        };
        print_catches(set, &trials);
    }
}
