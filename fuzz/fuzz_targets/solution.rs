//! The solution that `GRIDFUZZ_SOLUTION` names, in any language, steered by the probes in a copy of it.
//! `GRIDFUZZ_PROBLEM` names its problem file, if it has one.
//!
//! It runs in isolation behind `gridfuzz serve-fuzzer`, which also ends a case after 2 s.

#![no_main]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio, exit};
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex};
use std::{env, fmt};

use gridfuzz::internals::{COUNTERS, Flagship, case_seeds, solution_case};
use gridfuzz::with_flagship;
use libfuzzer_sys::arbitrary::{self, Arbitrary, Unstructured};

// SAFETY: libFuzzer takes this section for an array of byte counters, which it clears and reads
// between runs. That is all that it holds.
#[unsafe(link_section = "__libfuzzer_extra_counters")]
#[used]
static FEEDBACK: [AtomicU8; COUNTERS] = [const { AtomicU8::new(0) }; COUNTERS];

static SERVER: LazyLock<Mutex<Server>> = LazyLock::new(|| Mutex::new(Server::start()));

struct Server {
    process: Child,
    replies: BufReader<ChildStdout>,
    /// Any other problem has none.
    problem: Option<Flagship>,
}

fn give_up(why: &str) -> ! {
    eprintln!("{why}");
    exit(2)
}

/// `GRIDFUZZ_BIN`, or else this checkout's, built without the fuzzer's flags.
fn gridfuzz() -> Command {
    env::var_os("GRIDFUZZ_BIN").map(Command::new).unwrap_or_else(|| {
        let mut cargo = Command::new(env!("CARGO"));
        let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/../Cargo.toml");
        cargo.args(["run", "--release", "--manifest-path", manifest, "--"]).env_remove("RUSTFLAGS");
        cargo
    })
}

impl Server {
    fn start() -> Self {
        let Some(file) = env::var_os("GRIDFUZZ_SOLUTION").filter(|name| !name.is_empty()) else {
            give_up("Name a solution: GRIDFUZZ_SOLUTION=path/to/file cargo fuzz run solution")
        };
        let problem = env::var_os("GRIDFUZZ_PROBLEM").filter(|name| !name.is_empty());
        let started = gridfuzz()
            .arg("serve-fuzzer")
            .args(problem.into_iter().flat_map(|problem| ["--problem".into(), problem]))
            .arg("--")
            .arg(file)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut process = started.unwrap_or_else(|error| give_up(&format!("cannot start gridfuzz: {error}")));
        let replies = BufReader::new(process.stdout.take().expect("it is piped"));
        let mut server = Self { process, replies, problem: None };
        let problem = server.reply().unwrap_or_else(|| give_up("the solution cannot be fuzzed"));
        server.problem = Flagship::ALL.into_iter().find(|one| one.to_string() == problem.trim());
        if let Some(problem) = server.problem {
            gridfuzz_fuzz::seed("solution", with_flagship!(problem, P => case_seeds::<P>()));
        }
        server
    }

    fn reply(&mut self) -> Option<String> {
        let mut line = String::new();
        self.replies.read_line(&mut line).is_ok_and(|len| len > 0).then_some(line)
    }

    fn run(&mut self, bytes: &[u8]) {
        let line: String = bytes.iter().map(|byte| format!("{byte} ")).chain(["\n".to_owned()]).collect();
        _ = self.process.stdin.as_mut().expect("it is piped").write_all(line.as_bytes());
        let Some(reply) = self.reply() else {
            let has_failed = self.process.wait().is_ok_and(|status| status.code() == Some(1));
            assert!(!has_failed, "the solution fails, as reported above");
            give_up("gridfuzz stopped without a verdict")
        };
        let numbers: Vec<usize> = reply.split_whitespace().filter_map(|word| word.parse().ok()).collect();
        for &[index, value] in numbers.as_chunks().0 {
            FEEDBACK[index].store(value as u8, Relaxed);
        }
    }
}

/// The bytes of a case. `cargo fuzz fmt` draws that of a built-in problem.
struct Input<'a>(&'a [u8]);

impl<'a> Arbitrary<'a> for Input<'a> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        bytes.bytes(bytes.len()).map(Self)
    }
}

impl fmt::Debug for Input<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match SERVER.lock().unwrap().problem {
            Some(problem) => with_flagship!(problem, P => solution_case::<P>(self.0).fmt(f)),
            None => self.0.fmt(f),
        }
    }
}

libfuzzer_sys::fuzz_target!(init: { LazyLock::force(&SERVER); }, |input: Input<'_>| SERVER.lock().unwrap().run(input.0));
