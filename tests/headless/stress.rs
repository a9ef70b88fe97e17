//! `stress` against programs with known mistakes and bad manners.

use std::{path::PathBuf, process::Command, sync::LazyLock};

use tiltboard::format::Document;

use crate::sandbox::{Outcome, Sandbox, in_project};

pub static CONTESTANT: LazyLock<PathBuf> = LazyLock::new(|| {
    let program = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("contestant");
    let built = Command::new("rustc")
        .args(["--edition=2024", "-o"])
        .arg(&program)
        .arg(in_project("examples/contestant.rs"))
        .status();
    assert!(built.unwrap().success());
    program
});

fn stress(sandbox: &Sandbox, options: &[&str], mistake: &str) -> Outcome {
    sandbox.run(&[&["stress", "--time-limit", "20"], options, &["--", CONTESTANT.to_str().unwrap(), mistake]].concat())
}

#[test]
fn a_right_program_passes() {
    stress(&Sandbox::new(), &[], "none").is(0, &["Passed 3000 cases"]);
}

#[test]
fn each_classic_mistake_is_caught_and_shrunk() {
    for mistake in ["holes-never-fill", "letter-is-direction", "back-ball-first", "keeps-state"] {
        for seed in ["1", "2", "3", "4"] {
            let sandbox = Sandbox::new();
            stress(&sandbox, &["--seed", seed], mistake).is(1, &["Wrong answer", "tiltboard watch failure.in"]);
            let cases = Document::read(&sandbox.path("failure.in")).unwrap().pack.levels;
            assert_eq!(cases.len(), if mistake == "keeps-state" { 2 } else { 1 });
            assert!(
                cases.iter().all(|case| case.board.size().rows() <= 4 && case.tilts().len() <= 4),
                "{}",
                sandbox.read("failure.in")
            );
            let replay = format!(
                "tiltboard check failure.in && '{}' {mistake} < failure.in | tiltboard verify failure.in --answers -",
                CONTESTANT.display()
            );
            sandbox.shell(&replay).is(1, &["legal", "1 wrong"]);
        }
    }
}

#[test]
fn another_layout_is_named_instead_of_a_failure() {
    let sandbox = Sandbox::new();
    stress(&sandbox, &["--cases", "300"], "other-order").is(1, &["passes all 300 cases with --order WSEN."]);
    stress(&sandbox, &["--cases", "300", "--packed"], "none").is(1, &["expects spaced digits"]);
    stress(&sandbox, &["--cases", "300"], "tilts-as-a-word")
        .is(1, &["--packed=tilts.", "spaced digits and packed tilts"]);
    stress(&sandbox, &["--cases", "300", "--packed=tilts"], "tilts-as-a-word").is(0, &[]);
    stress(&sandbox, &["--cases", "300", "--order", "WSEN"], "other-order").is(0, &[]);
    assert!(!sandbox.path("failure.in").exists());
}

#[test]
fn a_mistake_is_found_behind_another_order() {
    let run = |mistake| {
        Sandbox::new()
            .shell(&format!("tiltboard stress --time-limit 20 -- '{}' other-order {mistake}", CONTESTANT.display()))
    };
    run("holes-never-fill").is(1, &["expects --order WSEN", "Wrong answer", " x "]);
    run("letter-is-direction").is(1, &["expects --order WSEN", "Wrong answer"]);
}

#[test]
fn ending_the_test_ends_the_program() {
    let script =
        "tiltboard stress --time-limit 600 -- sh -c 'echo $$ > id; kill $PPID; exec sleep 600'; kill -0 $(cat id)";
    Sandbox::new().shell(script).is(1, &["interrupted"]);
}

#[test]
fn bad_manners_are_told_apart_and_cannot_hang_us() {
    let sandbox = Sandbox::new();
    let run = |limit, script| sandbox.run(&["stress", "--time-limit", limit, "--", "sh", "-c", script]);
    run("20", "echo sorry >&2; exit 3").is(1, &["Crash: exit status: 3", "| sorry", "failure.in"]);
    run("20", "kill -SEGV $$").is(1, &["Crash: signal: 11", "failure-2.in"]);
    run("20", "head -c 9000000 /dev/zero >&2; echo >&2; echo at last >&2; exit 1").is(1, &["| at last"]);
    run("20", "yes").is(1, &["Too much output"]);
    run("20", "sleep 600 & exit 0").is(1, &["the answer is missing"]);
    run("0.1", "sleep 600").is(1, &["Time-out"]);
    run("0.1", "yes >&2").is(1, &["Time-out"]);
    sandbox.run(&["stress", "--", "./missing"]).is(2, &["cannot test ./missing"]);
    sandbox.write("mine", "").run(&["stress", "--", "mine"]).is(2, &["write ./mine"]);
}
