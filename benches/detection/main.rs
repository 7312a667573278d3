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
mod trial;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridfuzz::internals::judging::{
    self, BuildContext, Candidate, Depth, Found, Halt, InProcess, Isolation, Judge, Kernels, Sought, Worker,
};
use gridfuzz::internals::{Border, BuiltIn, Case, Problem, Reveal};
use gridfuzz::with_built_in;
use rayon::prelude::*;
use trial::{Kind, Trial};

const SETS: [&str; 7] = ["costs", "catalogue", "subtle", "evasive", "evasive_held_out", "tuning", "held_out"];
const MUTATED: [&str; 2] = ["tuning", "held_out"];

const TIME_LIMIT: Duration = Duration::from_secs(2);
const MEMORY_BYTES: u64 = 512 << 20;

fn problem_of(candidate: &Candidate) -> BuiltIn {
    BuiltIn::of(&candidate.signature().problem).expect("only the built-in problems are looked for")
}

#[derive(Clone, Copy)]
struct Options {
    seed: u64,
    /// In place of each language's own.
    depth: Option<Depth>,
}

type Named = (String, Trial);

fn solutions(folder: impl AsRef<Path>) -> Vec<Candidate> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let entries = fs::read_dir(&folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let mut files: Vec<_> =
        entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()).collect();
    files.sort();
    let solution = |path: &PathBuf| match judging::find(
        path,
        &fs::read_to_string(path).unwrap(),
        Sought::new(BuiltIn::ALL.map(BuiltIn::signature)),
    ) {
        Found::Solutions(mut found) => found.swap_remove(0),
        _ => panic!("{} holds no solution", path.display()),
    };
    files.iter().map(solution).collect()
}

fn file_name(candidate: &Candidate) -> String {
    candidate.path.file_name().unwrap().to_string_lossy().into_owned()
}

/// `None` if it does not compile or load, which takes no plan to find.
fn try_solution(
    candidate: &Candidate,
    context: &BuildContext,
    kind: Kind,
    options: Options,
) -> Option<Trial> {
    fn run<P: Problem>(
        candidate: &Candidate,
        context: &BuildContext,
        kind: Kind,
        options: Options,
    ) -> Result<Trial, Halt> {
        let program = candidate.build(context)?.program;
        let judge = Judge::<P>::new(Worker::new(&program), TIME_LIMIT);
        let depth = options.depth.unwrap_or(candidate.language.probing.depth());
        Trial::of(
            judge,
            Some(judging::insight(&Kernels, candidate, &program, context)),
            kind,
            depth,
            options.seed,
        )
    }
    match with_built_in!(problem_of(candidate), P => run::<P>(candidate, context, kind, options)) {
        Err(Halt::Machine(cause)) => panic!("{}: {cause}", candidate.path.display()),
        trial => trial.ok(),
    }
}

fn catalogue<P: Problem>(options: Options) -> Vec<Named> {
    let named = P::catalogue().into_iter().map(|fault| {
        let judge = Judge::new(InProcess(|case: &Case<P>| fault.answer(case)), Duration::MAX);
        (
            fault.name.to_owned(),
            Trial::of(judge, None, Kind::Wrong, Depth::Interpreted, options.seed).unwrap(),
        )
    });
    named.collect()
}

fn wrong_solutions(folder: &str, context: &BuildContext, options: Options) -> Vec<Named> {
    let named = |wrong: &Candidate| {
        let trial = try_solution(wrong, context, Kind::Wrong, options);
        (file_name(wrong), trial.unwrap_or_else(|| panic!("{} does not run", wrong.path.display())))
    };
    solutions(folder).par_iter().with_max_len(1).map(named).collect()
}

/// Only those that some case shows to be wrong. The others may well be right.
fn faulty_mutants(set: &str, context: &BuildContext, options: Options) -> Vec<Named> {
    let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join("detection").join(set);
    _ = fs::remove_dir_all(&kept);
    fs::create_dir_all(&kept).unwrap();
    let of = |right: &Candidate| with_built_in!(problem_of(right), P => mutants::of::<P>(right, context, options.seed));
    let mutants: Vec<_> = solutions(format!("benches/detection/{set}")).par_iter().flat_map(of).collect();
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
        MUTATED.iter().flat_map(|set| solutions(format!("benches/detection/{set}"))).collect();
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
            _ if MUTATED.contains(&set) => faulty_mutants(set, context, options),
            folder => wrong_solutions(folder, context, options),
        };
        print_catches(set, &trials);
    }
}
