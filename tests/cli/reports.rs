//! The terminal, HTML, JUnit and GitHub's annotations.

use std::process::{Command, Stdio};

use crate::browser::Browser;
use crate::support::{Place, Ran, SAMPLE, fixture, has, python_running};

const HOSTILE_NAME: &str = "<b>\x1b[31m,a\n::notice::x.py";

fn hostile() -> Place {
    let place = Place::new();
    let body = r"print('\x1b[2J<script>alert(1)</script>]]>\x00\x9b\n::warning::printed\n##[error]printed')";
    place.write(
        HOSTILE_NAME,
        python_running(&format!("{body}\nraise ValueError('::stop-commands::x <img src=x>')")),
    );
    place
}

#[test]
fn foreign_text_stays_text_in_every_format() {
    if !has(&["python"]) {
        return;
    }
    let place = hostile();
    let run = |args: &[&str]| {
        Ran::of(place.command(&[&["check", HOSTILE_NAME], args].concat()).env("GITHUB_ACTIONS", "true"))
            .exits(1)
    };
    let (text, json) = (run(&["--html", "r.html", "--junit", "r.xml"]).stdout, run(&["--json"]));
    assert!(
        json.json()["results"][0]["counterexample"]["printed"].as_str().unwrap().contains("\x1b[2J<script>")
    );
    for output in [&text, &json.stdout, &json.stderr, &place.read("r.html"), &place.read("r.xml")] {
        assert!(
            !output.contains(|character: char| character.is_control() && character != '\n')
                && !output.contains("##["),
            "{output}"
        );
    }
    let commands: Vec<_> = text.lines().filter(|line| line.trim_start().starts_with("::")).collect();
    assert!(
        matches!(commands[..], [one] if one.starts_with(r"::error file=<b>\u{1b}[31m%2Ca\n%3A%3Anotice%3A%3Ax.py,line=1,")),
        "{commands:?}"
    );
    for markup in [place.read("r.html"), place.read("r.xml")] {
        assert!(
            markup.contains("alert(1)")
                && ["<script", "<img", "<b>\\"].iter().all(|tag| !markup.contains(tag))
        );
    }
    let count = "import sys, xml.dom.minidom as xml; sys.exit(len(xml.parse('r.xml').getElementsByTagName('failure')) != 1)";
    assert!(
        Command::new("python3").args(["-c", count]).current_dir(place.path("")).status().unwrap().success()
    );
}

#[test]
fn the_page_renders_in_chromium() {
    let Some(mut browser) = has(&["rust", "python"]).then(Browser::start).flatten() else { return };
    let place = hostile();
    place
        .run(&[
            "check",
            HOSTILE_NAME,
            SAMPLE,
            &fixture("verdicts/exponential_unmarks.py"),
            "--time-limit=0.5",
            "--html",
            "r.html",
        ])
        .exits(1);
    browser.open(&place.path("r.html"));
    let dom = browser.value("document.documentElement.outerHTML").as_str().unwrap().to_owned();
    assert!(
        dom.contains("0 of 3 solutions passed") && dom.contains("floods in 4 directions, not 8"),
        "{dom}"
    );
    assert_eq!(["<svg", "<script", "<img", " off\">"].map(|part| dom.matches(part).count()), [1, 1, 0, 1]);
    assert!(dom.contains(">3 of 3</output>"), "its script did not run: {dom}");
}

#[test]
fn text_fits_the_terminal_and_honours_no_color() {
    if !has(&["rust"]) {
        return;
    }
    let place = Place::new();
    let large = std::fs::read(fixture("subtle/component_labels_wrap_at_256.rs")).unwrap();
    place.write("a.rs", &large).write("b.rs", &large);
    let run = |variables: &[(&str, &str)]| {
        Ran::of(place.command(&["check", "."]).env_remove("NO_COLOR").envs(variables.iter().copied())).stdout
    };
    let narrow = run(&[("COLUMNS", "50")]);
    // The grid for the test box is never wrapped, so that it can be copied.
    let fits = |line: &str| line.chars().count() <= 50 || line.starts_with("[[");
    assert!(narrow.lines().all(fits) && narrow.contains("columns"), "{narrow}");
    assert!(run(&[("CLICOLOR_FORCE", "1")]).contains('\x1b'));
    assert!(!run(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]).contains('\x1b'));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let place = Place::new();
    let mut child = place
        .command(&["gen", "--count", "1000000000"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait_with_output().unwrap().stderr, b"");
}

#[test]
fn every_command_has_help_with_an_example_and_completions() {
    let place = Place::new();
    let completions = place.run(&["completions", "bash"]).exits(0).stdout;
    for command in ["check", "sweep", "merge", "solve", "replay", "gen", "grade", "import", "doctor"] {
        place.run(&[command, "--help"]).exits(0).says("Example");
        assert!(completions.contains(command));
    }
}
