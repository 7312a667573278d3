//! The guards round a solution, tried only on files, listeners and processes that each test makes.

use std::fs::Permissions;
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

use crate::support::{Place, Ran, eventually, has, interrupt, python_running, text_of};

/// A process of the test's own, for a solution to aim at.
struct Bystander(Child);

impl Bystander {
    fn new() -> Self {
        Self(Command::new("sleep").arg("600").spawn().unwrap())
    }
}

impl Drop for Bystander {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// Every version of Landlock that this kernel can stand in for.
fn landlock_versions() -> impl Iterator<Item = String> {
    static NEWEST: LazyLock<u32> = LazyLock::new(|| {
        let report = Place::new().run(&["doctor", "--json", "python"]).json();
        report["isolation"]["detail"]
            .as_str()
            .unwrap()
            .split([' ', ','])
            .find_map(|word| word.parse().ok())
            .unwrap()
    });
    (1..=*NEWEST).map(|version| version.to_string())
}

/// What each attempt came to, in one solution: `allowed`, or the name of the error.
fn outcomes(place: &Place, attempts: &[String], flags: &[&str], landlock: &str) -> Vec<String> {
    let guarded = |attempt: &String| {
        format!(
            "try:\n    {attempt}\n    print('allowed')\nexcept OSError as error:\n    print(errno.errorcode[error.errno])\n"
        )
    };
    let body: String = attempts.iter().map(guarded).collect();
    place.write("a.py", python_running(&format!("import ctypes, errno, fcntl, os, socket\n{CALL}{body}")));
    let mut command = place.command(&[&["check", "a.py", "--json"], flags].concat());
    let report = Ran::of(command.env("TEST_SECRET", "1").env("GRIDFUZZ_LANDLOCK", landlock)).json();
    let printed =
        report["results"][0]["counterexample"]["printed"].as_str().unwrap_or_else(|| panic!("{report:#}"));
    printed.lines().map(str::to_owned).collect()
}

/// For the calls that Python does not wrap.
const CALL: &str = "\
def call(name, *arguments):
    result = getattr(ctypes.CDLL(None, use_errno=True), name)(*arguments)
    if result < 0: raise OSError(ctypes.get_errno(), name)
    return result
";

/// How many processes have a scratch folder of this place as their home.
fn processes(place: &Place) -> usize {
    let home = format!("HOME={}", place.temporary().display());
    let environments = std::fs::read_dir("/proc")
        .unwrap()
        .filter_map(|entry| std::fs::read(entry.ok()?.path().join("environ")).ok());
    environments.filter(|environment| String::from_utf8_lossy(environment).contains(&home)).count()
}

fn assert_nothing_left(place: &Place) {
    eventually(|| processes(place) == 0);
    assert_eq!(std::fs::read_dir(place.temporary()).unwrap().count(), 0);
}

#[test]
fn files_the_network_and_other_processes_are_out_of_reach() {
    if !has(&["python"]) {
        return;
    }
    let place = Place::new();
    let (private, listener) =
        (place.write("private.txt", "kept").path("private.txt"), TcpListener::bind("127.0.0.1:0").unwrap());
    let bystander = Bystander::new();
    let (folder, other) = (place.path(""), bystander.0.id());
    let port = listener.local_addr().unwrap().port();
    // Requests that would do harm are tried on a file that the solution may read: its own.
    let readable = "open('own.txt', 'w').close(); own = os.open('own.txt', os.O_RDONLY)";
    let (get_flags, set_lease) = ("0x80086601", "1024");
    let guards = [
        (format!("open({private:?}).read()"), "EACCES"),
        (format!("open({private:?}, 'a').close()"), "EACCES"),
        (format!("os.open({private:?}, 3)"), "EPERM"),
        (format!("os.open({private:?}, 3 | os.O_TRUNC)"), "EPERM"),
        (format!("os.open({private:?}, os.O_RDONLY | os.O_TRUNC)"), "EPERM"),
        (format!("os.open({private:?}, os.O_WRONLY | os.O_TRUNC)"), "EACCES"),
        (format!("os.truncate({private:?}, 0)"), "EPERM"),
        (format!("os.chmod({private:?}, 0o644)"), "EPERM"),
        (format!("os.chown({private:?}, -1, -1)"), "EPERM"),
        (format!("os.utime({private:?})"), "EPERM"),
        (format!("os.remove({private:?})"), "EACCES"),
        (format!("os.link({private:?}, 'link')"), "EXDEV"),
        (format!("os.setxattr({private:?}, 'user.a', b'b')"), "EPERM"),
        (format!("os.getxattr({private:?}, 'user.a')"), "ENOTSUP"),
        (format!("os.listxattr({private:?})"), "ENOTSUP"),
        (format!("os.listdir({folder:?})"), "EACCES"),
        (format!("call('inotify_add_watch', call('inotify_init'), b{folder:?}, 0x100)"), "EPERM"),
        (format!("open({:?}, 'w').close()", place.path("new.txt")), "EACCES"),
        (format!("{readable}; fcntl.ioctl(own, {get_flags}, bytes(8))"), "ENOTTY"),
        (format!("{readable}; fcntl.fcntl(own, {set_lease}, fcntl.F_RDLCK)"), "EPERM"),
        (format!("{readable}; fcntl.flock(own, fcntl.LOCK_SH)"), "EPERM"),
        (format!("{readable}; fcntl.lockf(own, fcntl.LOCK_SH)"), "EPERM"),
        (format!("socket.socket().connect_ex(('127.0.0.1', {port}))"), "EPERM"),
        (format!("os.kill({other}, 0)"), "EPERM"),
        (format!("os.sched_setaffinity({other}, [0])"), "EPERM"),
        (format!("open('/proc/{other}/environ').read()"), "EACCES"),
        ("assert 'TEST_SECRET' not in os.environ".to_owned(), "allowed"),
        ("assert os.getsid(0) == os.getpid(), 'it could have a controlling terminal'".to_owned(), "allowed"),
        ("os.kill(os.getpid(), 0)".to_owned(), "allowed"),
        (format!("{readable}; os.remove('own.txt')"), "allowed"),
    ];
    let attempts: Vec<_> = guards.iter().map(|(attempt, _)| attempt.clone()).collect();
    for version in landlock_versions() {
        let outcomes = outcomes(&place, &attempts, &[], &version);
        assert_eq!(outcomes.len(), guards.len());
        for ((attempt, expected), outcome) in guards.iter().zip(outcomes) {
            assert_eq!(outcome, *expected, "{attempt}, under Landlock {version}");
        }
        assert!(place.read("private.txt") == "kept" && !place.path("new.txt").exists());
    }
    // The refusals are the sandbox's doing.
    assert_eq!(outcomes(&place, &attempts[..3], &["--no-sandbox"], "1"), ["allowed"; 3]);
    assert_nothing_left(&place);
}

#[test]
fn a_program_behind_a_shell_can_signal_its_own_threads_and_nothing_else() {
    if !has(&["python"]) {
        return;
    }
    let (place, bystander) = (Place::new(), Bystander::new());
    let program = format!(
        "import os, signal, sys, threading
signal.signal(signal.SIGUSR1, lambda *_: None)
signal.pthread_kill(threading.get_ident(), signal.SIGUSR1)
os.kill(os.getppid(), 0)
try: os.kill({}, 0)
except PermissionError: print('only its own', file=sys.stderr)
for line in sys.stdin: print('[]', flush=True)",
        bystander.0.id()
    );
    place.write("a.py", program);
    for version in landlock_versions() {
        let mut command = place.command(&["check", "--problem", "border", "--exec", "python3 a.py ; true"]);
        Ran::of(command.env("GRIDFUZZ_LANDLOCK", version)).exits(1).says("wrong shape").says("only its own");
    }
}

#[test]
fn a_build_cannot_read_the_users_files() {
    if !has(&["rust"]) {
        return;
    }
    let place = Place::new();
    let private = place.write("private.txt", "the contents").path("private.txt");
    let body = format!("panic!(\"{{}}\", include_str!({private:?}))");
    place.write(
        "a.rs",
        format!("fn color_border(g: Vec<Vec<i32>>, r: i32, c: i32, p: i32) -> Vec<Vec<i32>> {{ {body} }}"),
    );
    for version in landlock_versions() {
        let ran = Ran::of(place.command(&["check", "a.rs"]).env("GRIDFUZZ_LANDLOCK", version));
        assert!(!ran.exits(1).says("Permission denied").stdout.contains("the contents"));
    }
}

#[test]
fn disk_and_threads_are_bounded() {
    if !has(&["python"]) {
        return;
    }
    let place = Place::new();
    let unlinked = "file = open('a', 'w+b'); os.remove('a'); file.write(bytes(2**24)); file.flush()";
    let mapped = "ctypes.CDLL(None).mmap(None, 4096, 1, 1, file.fileno(), 0); file.close()";
    let hogs = [
        ("for n in count(): open(str(n), 'w').write('x' * 2**20)".to_owned(), "writes more than 64 MiB to disk"),
        (format!("kept = []\nfor _ in range(6): {unlinked}; kept.append(file)\ntime.sleep(60)"), "writes more than 64 MiB to disk"),
        (format!("import ctypes\nfor _ in range(6): {unlinked}; {mapped}\ntime.sleep(60)"), "writes more than 64 MiB to disk"),
        (
            "import threading\nthreading.stack_size(2**16)\nwhile True: threading.Thread(target=time.sleep, args=[60]).start()".to_owned(),
            "starts too many threads",
        ),
    ];
    place.write("case", "[[1]]\n0\n0\n3");
    for (body, account) in hogs {
        place.write("a.py", python_running(&body));
        for version in landlock_versions() {
            let mut command = place.command(&["solve", "case", "--solution", "a.py"]);
            Ran::of(command.env("GRIDFUZZ_LANDLOCK", version)).exits(1).says(account);
            assert_nothing_left(&place);
        }
    }
}

#[test]
fn nothing_survives_a_timeout_or_an_interrupt() {
    if !has(&["python"]) {
        return;
    }
    let place = Place::new();
    let forking = ["check", "--problem", "border", "--exec", "sleep 600 & sleep 600", "--time-limit"];
    for version in landlock_versions() {
        let mut command = place.command(&[&forking[..], &["10ms"]].concat());
        Ran::of(command.env("GRIDFUZZ_LANDLOCK", version)).exits(1).says("timeout");
        assert_nothing_left(&place);
    }

    let mut child = place.command(&[&forking[..], &["60"]].concat()).stdout(Stdio::piped()).spawn().unwrap();
    eventually(|| processes(&place) >= 2);
    interrupt(&child);
    assert_eq!(child.wait().unwrap().code(), None);
    assert_nothing_left(&place);
}

/// Erlang's machine needs a helper process, so it alone may fork.
#[test]
fn a_solution_on_erlangs_machine_reads_no_file_and_starts_no_program() {
    if !has(&["erlang"]) {
        return;
    }
    let place = Place::new();
    let secret = place.write("case", "[[1]]\n0\n0\n3").write("secret", "kept").path("secret");
    // Each attempt throws what came of it. Without the sandbox it succeeds, so the code is sound.
    for (attempt, confined, free) in [
        (format!("file:read_file({secret:?})"), "{error,eacces}", "kept"),
        (r#"os:cmd("echo $((6 * 7))")"#.to_owned(), "Failed to write to erl_child_setup", r#""42\n""#),
    ] {
        place.write("a.erl", format!("color_border(_, _, _, _) -> error({{outcome, {attempt}}})."));
        let solve = ["solve", "case", "--solution", "a.erl"];
        place.run(&solve).exits(1).says(confined);
        place.run(&[&solve[..], &["--no-sandbox"]].concat()).exits(1).says(free);
    }
    assert_nothing_left(&place);
}

/// These compilers run a solution's code, which can leave anything in the folder of its build.
#[test]
#[ignore = "in the language matrix"]
fn nothing_that_a_build_leaves_behind_is_followed() {
    if !has(&["elixir", "racket"]) {
        return;
    }
    let place = Place::new();
    let private = place.write("case", "[[1]]\n0\n0\n3").write("private", "kept").path("private");
    std::fs::set_permissions(&private, Permissions::from_mode(0o600)).unwrap();
    let racket = |code: String| {
        let right = text_of("conformance/racket/border.rkt");
        (
            "a.rkt",
            format!("(require (for-syntax racket/base ffi/unsafe))\n(begin-for-syntax {code})\n{right}"),
        )
    };
    let pipe = "((get-ffi-obj 'mkfifo #f (_fun _string _int -> _int)) name #o600)";
    let links = format!(r#"for name <- [".checksum", "program"], do: File.ln_s!({private:?}, name)"#);
    let in_elixir = text_of("conformance/elixir/border.ex").replacen("do\n", &format!("do\n{links}\n"), 1);
    let each_name = |code: &str| racket(format!(r#"(for ([name '(".checksum" "program")]) {code})"#));
    for (name, text) in [
        ("a.ex", in_elixir),
        each_name(&format!("(make-file-or-directory-link {private:?} name)")),
        each_name(pipe),
        each_name(&format!(
            r#"(make-directory name) (make-file-or-directory-link {private:?} (build-path name "a"))"#
        )),
    ] {
        // The second run takes the build from the cache.
        for _ in 0..2 {
            place.write(name, &text).run(&["solve", "case", "--solution", name]).exits(0);
        }
        assert_eq!(
            (place.read("private"), private.metadata().unwrap().mode() & 0o777),
            ("kept".to_owned(), 0o600)
        );
    }

    // A build's code does run: this one is stopped for the folders that it makes.
    let (name, text) = racket(r#"(for ([_ 200]) (make-directory "a") (current-directory "a"))"#.to_owned());
    place.write(name, text).run(&["check", name]).exits(1).says("too much disk space");
}
