//! Trouble with gridfuzz's own files never changes or hides a verdict.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Place, Ran, eventually, fixture, has, python_running, skip};

#[test]
fn verdicts_are_printed_though_a_report_cannot_be_written() {
    if !std::path::Path::new("/dev/full").exists() {
        return skip("there is no /dev/full");
    }
    let place = Place::new();
    let ran = place.run(&["replay", "--junit", "/dev/full", "--html", "r.html", "--json"]);
    assert_eq!(ran.exits(2).says("the disk is full").json()["results"][0]["verdict"], "pass");
    assert!(place.read("r.html").contains("8 of 8"));
    place
        .run(&["sweep", "--size", "2x2", "--checkpoint", "/dev/full"])
        .exits(2)
        .says("the disk is full")
        .says("0 mismatches");
}

#[test]
fn verdicts_are_printed_though_a_case_cannot_be_saved() {
    if !has(&["python"]) {
        return;
    }
    let place = Place::new();
    place
        .write("a.py", python_running("pass"))
        .write("b.py", python_running("pass"))
        .write("saved/notes", "");
    // The folder takes files, but its entries cannot be listed.
    std::os::unix::fs::symlink("absent", place.path("saved/link")).unwrap();
    place
        .run(&["check", "a.py", "b.py", "--save", "saved"])
        .exits(1)
        .says("cannot write to saved")
        .says("2 wrong");
}

#[test]
fn two_outputs_cannot_share_a_path() {
    let place = Place::new();
    place.run(&["replay", "--html", "r", "--junit", "./r"]).exits(2).says("would both write");
    place.run(&["check", ".", "--html", "r", "--save", "r"]).exits(2).says("would both write");
    let redirected = std::fs::File::create(place.path("r")).unwrap();
    Ran::of(place.command(&["replay", "--json", "--html", "r"]).stdout(redirected))
        .exits(2)
        .says("would both write");
}

#[test]
fn a_damaged_automatic_checkpoint_is_set_aside() {
    if !has(&["python"]) {
        return;
    }
    // The pauses make the sweep outlast its first checkpoint.
    let place = Place::new();
    let right = std::fs::read_to_string(fixture("conformance/python/reveal.py")).unwrap();
    let pause = "        r, c = click\n        if click == [0, 0]: time.sleep(0.004)\n";
    place.write("slow.py", right.replace("        r, c = click\n", pause));
    let mut sweep = place.command(&["sweep", "slow.py", "--size", "3x3", "--jobs", "1", "--json"]);
    sweep.env("GRIDFUZZ_CACHE", place.path("cache"));
    let checkpoint = || {
        let files = std::fs::read_dir(place.path("cache/checkpoints")).ok()?.flatten();
        files
            .map(|file| file.path())
            .find(|path| path.extension().is_some_and(|extension| extension == "json"))
    };
    let mut child = sweep.stdout(Stdio::null()).spawn().unwrap();
    eventually(|| checkpoint().is_some());
    child.kill().unwrap();
    child.wait().unwrap();
    let path = checkpoint().unwrap();
    std::fs::write(&path, "{\"format\":1,\"cas").unwrap();
    assert_eq!(Ran::of(sweep.stdout(Stdio::piped())).exits(0).says("set aside").json()["cases"], 9 << 9);
    assert!(path.with_extension("damaged").exists());
}

#[test]
fn a_checkpoint_from_other_limits_is_not_this_runs_result() {
    if !has(&["python"]) {
        return;
    }
    let place = Place::new();
    place.write("a.py", python_running("raise KeyError"));
    let sweep =
        |more: &[&str]| place.run(&[&["sweep", "a.py", "--size=1x1", "--checkpoint=c.json"], more].concat());
    sweep(&[]).exits(1);
    sweep(&[]).exits(1).says("resuming");
    for flag in ["--time-limit=3", "--memory-limit=256", "--sanitize", "--fail-fast"] {
        sweep(&[flag]).exits(2).says(&format!("{} differs", flag.split('=').next().unwrap()));
    }
    let mut without_limits: Value = serde_json::from_str(&place.read("c.json")).unwrap();
    without_limits.as_object_mut().unwrap().remove("limits");
    place.write("c.json", without_limits.to_string());
    sweep(&["--time-limit=3"]).exits(1).says("starts again");
}

#[test]
fn merge_holds_counts_to_the_formula() {
    let place = Place::new();
    for (problem, domain) in [("reveal", "fresh"), ("reveal", "any"), ("border", "fresh")] {
        let shard = |share| {
            place
                .run(&[
                    "sweep",
                    "--size=1x3",
                    "--json",
                    "--problem",
                    problem,
                    "--domain",
                    domain,
                    "--shard",
                    share,
                ])
                .json()
        };
        let mut first = shard("0/2");
        place.write("0", first.to_string()).write("1", shard("1/2").to_string());
        place.run(&["merge", "0", "1"]).exits(0);
        first["cases"] = json!(first["cases"].as_u64().unwrap() - 1);
        first["parts"][0]["cases"] = first["cases"].clone();
        place.write("0", first.to_string()).run(&["merge", "0", "1"]).exits(2).says("the formula gives");
    }
}

#[test]
fn solve_keeps_one_worker_for_each_problem() {
    if !has(&["python"]) {
        return;
    }
    let place = Place::new();
    let counting = "calls = []\ndef colorBorder(grid, row, col, color):\n    calls.append(1)\n    return [[len(calls)]]\n";
    let pair = "{\"grid\":[[1]],\"row\":0,\"col\":0,\"color\":1}\n{\"board\":[[\"E\"]],\"click\":[0,0]}\n";
    place.write("a.py", format!("{counting}def updateBoard(board, click):\n    return [['B']]\n"));
    let ran = place.write("cases", pair.repeat(2)).run(&["solve", "cases", "--json", "--solution", "a.py"]);
    assert_eq!(ran.exits(0).stdout, "[[1]]\n[[\"B\"]]\n[[2]]\n[[\"B\"]]\n");
}
