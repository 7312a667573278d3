//! The guards round a solution, tried only on files, listeners and processes that each test makes.

use std::net::TcpListener;
use std::process::{Command, Stdio};

use crate::support::{Place, Ran, eventually, has, python_running};

/// What a solution that runs `body` printed, or the error that it met.
fn outcome(place: &Place, body: &str, flags: &[&str]) -> String {
    let guarded = format!(
        "try:\n    {body}\n    print('allowed')\nexcept (OSError, KeyError) as error:\n    print(type(error).__name__)"
    );
    place.write("a.py", python_running(&guarded));
    let ran = Ran::of(place.command(&[&["check", "a.py", "--json"], flags].concat()).env("TEST_SECRET", "1"));
    ran.json()["results"][0]["counterexample"]["printed"].as_str().unwrap().trim().to_owned()
}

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
    let mut bystander = Command::new("sleep").arg("600").spawn().unwrap();
    let attempts = [
        format!("open({private:?}).read()"),
        format!("open({private:?}, 'a').close()"),
        format!("os.chmod({private:?}, 0o644)"),
        format!("os.listdir({:?})", place.path("")),
        format!("open({:?}, 'w').close()", place.path("new.txt")),
        format!(
            "import socket; socket.socket().connect_ex(('127.0.0.1', {}))",
            listener.local_addr().unwrap().port()
        ),
        format!("os.kill({}, 0)", bystander.id()),
        format!("open('/proc/{}/environ').read()", bystander.id()),
    ];
    for attempt in &attempts {
        assert_eq!(outcome(&place, attempt, &[]), "PermissionError", "{attempt}");
    }
    assert!(!place.path("new.txt").exists());
    // The refusals are the sandbox's doing.
    assert_eq!(outcome(&place, &attempts[0], &["--no-sandbox"]), "allowed");
    assert_eq!(outcome(&place, "os.environ['TEST_SECRET']", &[]), "KeyError");
    assert_eq!(outcome(&place, "open('own.txt', 'w').close()", &[]), "allowed");
    bystander.kill().unwrap();
    bystander.wait().unwrap();
    assert_nothing_left(&place);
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
    assert!(
        !place.run(&["check", "a.rs"]).exits(1).says("Permission denied").stdout.contains("the contents")
    );
}

#[test]
fn disk_and_threads_are_bounded() {
    if !has(&["python"]) {
        return;
    }
    let place = Place::new();
    let hogs = [
        ("for n in count(): open(str(n), 'w').write('x' * 2**20)", "writes more than 64 MiB to disk"),
        (
            "import threading\nthreading.stack_size(2**16)\nwhile True: threading.Thread(target=time.sleep, args=[60]).start()",
            "starts too many threads",
        ),
    ];
    for (body, account) in hogs {
        place.write("a.py", python_running(body)).run(&["check", "a.py"]).exits(1).says(account);
        assert_nothing_left(&place);
    }
}

#[test]
fn nothing_survives_a_timeout_or_an_interrupt() {
    if !has(&["python"]) {
        return;
    }
    let place = Place::new();
    let forking = ["check", "--problem", "border", "--exec", "sleep 600 & sleep 600", "--time-limit"];
    place.run(&[&forking[..], &["100ms"]].concat()).exits(1).says("timeout");
    assert_nothing_left(&place);

    let mut child = place.command(&[&forking[..], &["60"]].concat()).stdout(Stdio::piped()).spawn().unwrap();
    eventually(|| processes(&place) >= 2);
    assert!(
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success()
    );
    assert_eq!(child.wait().unwrap().code(), None);
    assert_nothing_left(&place);
}
