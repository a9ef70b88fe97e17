//! `grade` on our own test data, and on submissions with bad manners.

use std::{fs, os::unix::fs::PermissionsExt};

use serde_json::Value;

use crate::{
    programs::{self, HABITS, UNLISTED},
    sandbox::{Sandbox, in_project},
};

fn submit(sandbox: &Sandbox, name: &str, script: &str) {
    sandbox.write(name, format!("#!/bin/sh\n{script}\n"));
    fs::set_permissions(sandbox.path(name), fs::Permissions::from_mode(0o755)).unwrap();
}

/// The lines of `grade --json` for one program.
fn graded(sandbox: &Sandbox, command: &str) -> Vec<Value> {
    submit(sandbox, "program", &format!("exec {command}"));
    let out = sandbox.run(&["grade", "data", "program", "--json", "--time-limit", "20"]).out;
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn failed_secrets(lines: &[Value]) -> usize {
    lines.iter().filter(|line| line["test"].as_str().unwrap().starts_with("secret/") && line["verdict"] != "AC").count()
}

fn with_data(options: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run(&[&["testdata", "-o", "data"], options].concat()).is(0, &[]);
    sandbox
}

#[test]
fn each_known_mistake_fails_twice_and_is_named() {
    let sandbox = with_data(&["--seed", "1"]);
    for (mistake, command) in programs::with_known_mistakes() {
        let lines = graded(&sandbox, &command);
        assert!(failed_secrets(&lines) >= 2, "{command}");
        assert!(lines.iter().all(|line| line["mistake"] == mistake.name()), "{command}: {}", lines[0]);
    }
}

#[test]
fn a_test_in_ron_is_evidence_like_any_other() {
    let sandbox = Sandbox::new();
    let largest = in_project("tests/cases/good/largest.in");
    fs::create_dir(sandbox.path("data")).unwrap();
    sandbox.run(&["convert", largest.to_str().unwrap(), "-o", "data/all.ron"]).is(0, &[]);
    assert_eq!(graded(&sandbox, &programs::grid("holes-never-fill"))[0]["mistake"], "holes-never-fill");
    sandbox.run(&["grade", "data", "program"]).is(1, &["+---+", "Tilts: "]);
}

#[test]
fn no_run_finds_the_files_of_another() {
    let sandbox = with_data(&["--seed", "5"]);
    let lines = graded(&sandbox, &format!("sh -c \"[ ! -e litter ] && touch litter && {}\"", programs::grid("")));
    assert!(lines.len() == 24 && lines.iter().all(|line| line["verdict"] == "AC"), "{lines:?}");
}

#[test]
fn other_mistakes_fail_twice_and_are_not_named() {
    let sandbox = with_data(&["--seed", "2"]);
    let in_python = ["holes-ignored", "holes-fill-after-the-tilt"].map(programs::lists);
    for command in UNLISTED.map(programs::grid).into_iter().chain(in_python) {
        let lines = graded(&sandbox, &command);
        assert!(failed_secrets(&lines) >= 2 && lines[0]["mistake"].is_null(), "{command}: {}", lines[0]);
    }
}

#[test]
fn right_programs_pass_either_spacing() {
    for sandbox in [with_data(&["--seed", "3"]), with_data(&["--seed", "4", "--packed"])] {
        for command in [programs::grid(""), programs::lists("")] {
            let lines = graded(&sandbox, &command);
            assert!(lines.len() > 20 && lines.iter().all(|line| line["verdict"] == "AC" && line["mistake"].is_null()));
        }
    }
}

#[test]
fn one_submission_is_shown_its_first_failing_case() {
    let sandbox = with_data(&["--seed", "1"]);
    submit(&sandbox, "mine", &format!("echo my board >&2; exec {}", programs::grid("holes-never-fill")));
    let phrases = [
        "sample/03-holes.in: Wrong answer: case 2: claimed 0, but the true score is 1.",
        "In case 2 of sample/03-holes.in, it first changes the board at tilt 1 (W).",
        "| o   o   x   # |",
        "Tilt 1 (W), score 1    | my board",
        "tiltboard watch data/sample/03-holes.in --case 2 --claim 0",
    ];
    sandbox.run(&["grade", "data", "mine"]).is(1, &phrases);
}

#[test]
fn right_answers_are_told_only_of_their_habit() {
    let sandbox = Sandbox::new();
    for (habit, verdict, advice) in HABITS {
        submit(&sandbox, habit, &programs::grid(habit));
        sandbox
            .run(&["grade", "a.in", habit])
            .is(1, &[&format!("{habit}: {verdict}"), "answers are right, but", advice]);
    }
}

#[test]
fn sources_are_built_with_no_litter() {
    let sandbox = Sandbox::new();
    let source = |name| fs::read_to_string(in_project(name)).unwrap();
    sandbox
        .write("class/-a b.cpp", format!("\u{feff}{}", source("tests/programs/grid.cpp")))
        .write("class/lists.py", format!("import random\n{}", source("tests/programs/lists.py")))
        .write("class/random.py", "print(2)\nprint(1)\nopen('litter', 'w')")
        .write("class/deep/c.C", "#include <stdio.h>\nint main() { int new = 2; printf(\"%d\\n1\\n\", new); }")
        .write("class/r.rs", source("examples/contestant.rs"))
        .write("class/notes.txt", "")
        .write("class/.git/hook.py", "");
    sandbox.run(&["grade", "a.in", "class"]).is(0, &["5 of 5 submissions accepted", "notes.txt is no source"]);
    assert_eq!(sandbox.shell("find . -type f | wc -l").out.trim(), "8");
}

#[test]
fn a_missing_compiler_is_our_error_and_a_bad_source_the_students() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.cpp", "int main() { oops }").write("bad.py", "print(");
    sandbox.run(&["grade", "a.in", "bad.cpp"]).is(1, &["bad.cpp: CE", "oops"]);
    sandbox.run(&["grade", "a.in", "bad.py", "--json"]).is(1, &[r#""verdict":"CE""#]);
    submit(&sandbox, "right", "echo 2; echo 1");
    submit(&sandbox, "stand-ins/g++", "echo install me >&2; exit 1");
    let outcome =
        sandbox.shell(r#"ours=$(command -v tiltboard); PATH=$PWD/stand-ins "$ours" grade a.in bad.cpp right"#);
    assert!(!outcome.is(2, &["cannot grade bad.cpp: it needs g++", "1 of 1 submission accepted"]).out.contains("CE"));
    sandbox.run(&["grade", "a.in", "gone.cpp"]).is(2, &["no such file"]);
    sandbox.write("class.zip", "").run(&["grade", "a.in", "class.zip"]).is(2, &["unpack it"]);
}

#[test]
fn the_limit_is_processor_time_and_a_slow_program_hears_of_its_answers() {
    let sandbox = Sandbox::new();
    let busy = "import time\nwhile time.process_time() < 0.12: pass\n";
    sandbox
        .write("right.py", format!("{busy}print(2); print(1)"))
        .write("wrong.py", format!("{busy}print(2); print(0)"));
    submit(&sandbox, "sleeps", "sleep 0.3; echo 2; echo 1");
    let grade = |name| sandbox.run(&["grade", "a.in", name, "--time-limit", "0.1"]);
    grade("right.py").is(1, &["right.py: TLE", "The answers are right, but it needs more than 0.1 s"]);
    grade("wrong.py").is(1, &["wrong.py: TLE", "claimed 0, but the true score is 1"]);
    grade("sleeps").is(0, &[]);
}

#[test]
fn bad_manners_affect_nobody_else() {
    let sandbox = Sandbox::new();
    let ids = sandbox.path("ids").display().to_string();
    for (name, script) in [
        ("class/1-hangs", "echo 2; exec sleep 600"),
        ("class/2-floods", "exec yes"),
        ("class/3-forks", &format!("for i in 1 2 3; do sleep 600 & echo $! >> '{ids}'; done; echo 2; echo 1")),
        ("class/4-kills-its-group", "kill -KILL 0"),
        ("class/5-right", "echo 2; echo 1"),
    ] {
        submit(&sandbox, name, script);
    }
    let phrases = ["The answers that it gave are right", "Too much output", "Crash: signal: 9"];
    let out = sandbox.run(&["grade", "a.in", "class", "--time-limit", "0.2", "--csv"]).is(1, &phrases).out;
    let verdicts: Vec<_> = out.lines().skip(1).map(|line| line.split(',').nth(1).unwrap()).collect();
    assert_eq!(verdicts, ["TLE", "WA", "AC", "RE", "AC"]);
    let states = sandbox.shell("for id in $(cat ids); do ps -o stat= -p $id | grep -v Z; done; wc -l < ids").out;
    assert_eq!(states.trim(), "3");
}

#[test]
fn a_sheet_keeps_names_as_text() {
    let sandbox = Sandbox::new();
    let names = ["王小明", "=1+1", "a;@b,\"c"];
    names.iter().for_each(|name| submit(&sandbox, name, "echo 2; echo 1"));
    let sheet = sandbox.run(&[&["grade", "--csv", "a.in"], &names[..]].concat()).is(0, &[]).out;
    assert!(sheet.starts_with("\u{feff}submission,verdict,passed,tests,seconds,mistake,remark,a.in\r\n"), "{sheet}");
    let rows = csv::Reader::from_reader(sheet.as_bytes()).into_records();
    assert_eq!(Vec::from_iter(rows.map(|row| row.unwrap()[0].to_owned())), ["王小明", "'=1+1", "a;'@b,\"c"]);
}

#[test]
fn students_do_not_pay_for_the_teachers_files() {
    let sandbox = Sandbox::new();
    submit(&sandbox, "right", &programs::lists(""));
    sandbox.write("data/1.in", format!("\u{feff}Sample\n{}", sandbox.read("a.in"))).write("data/1.ans", "2\n7\n");
    let phrases = ["a clean copy of 1 test", "data/1.ans has wrong answers"];
    sandbox.run(&["grade", "data", "right"]).is(0, &phrases);
    sandbox.write("data/2.in", "1 oops").run(&["grade", "data", "right"]).is(2, &["data/2.in:1:3"]);
}

#[test]
fn verify_names_a_mistake_in_one_file_or_across_many() {
    let sandbox = with_data(&["--seed", "1"]);
    let run = |mistake| {
        let command = programs::grid(mistake);
        sandbox.shell(&format!("for t in data/*/*.in; do {command} < $t > ${{t%.in}}.out; done; tiltboard verify data"))
    };
    run("spaces-read-as-tilts").is(1, &["Mistake: spaces-read-as-tilts"]);
    assert!(!run("holes-are-walls").is(1, &[]).out.contains("Mistake"));
    run("holes-never-fill").is(1, &["Mistake: holes-never-fill", "In case 2 of data/sample/03-holes.in"]);
    sandbox.shell("tiltboard verify data/secret/*-limits.in").is(1, &["Mistake: holes-never-fill"]);
    assert!(!sandbox.run(&["verify", "data/sample"]).is(1, &[]).out.contains("Mistake"));
}
