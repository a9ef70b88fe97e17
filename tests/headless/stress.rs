//! `stress` against programs with known mistakes and bad manners.

use std::os::unix::process::ExitStatusExt;

use tiltboard::{format::Document, judge::mistakes::Mistake};

use crate::{
    programs::{self, CONTESTANT, HABITS, UNLISTED},
    sandbox::{Outcome, Sandbox, in_project},
};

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
fn each_known_mistake_is_named_with_the_tilt_that_shows_it() {
    for (mistake, command) in programs::with_known_mistakes() {
        let outcome = Sandbox::new().shell(&format!("tiltboard stress --time-limit 20 -- {command}"));
        let place = match mistake {
            Mistake::RowAndColumnSwapped => "In case 1, the board is wrong before the first tilt",
            Mistake::StateKeptBetweenCases => "In case 2, the board is wrong before the first tilt",
            _ => "In case 1, it first changes the board at tilt 1",
        };
        outcome.is(1, &[&format!("Mistake: {mistake}. {}", mistake.advice()), place]);
    }
}

#[test]
fn a_mistake_that_is_not_on_the_list_is_not_guessed_at() {
    for mistake in &UNLISTED[..6] {
        let outcome = Sandbox::new().shell(&format!("tiltboard stress --time-limit 20 -- {}", programs::grid(mistake)));
        assert!(!outcome.is(1, &["Wrong answer"]).out.contains("Mistake"), "{mistake}");
    }
}

#[test]
fn right_answers_are_told_only_of_their_habit() {
    let sandbox = Sandbox::new();
    for (habit, _, advice) in HABITS {
        sandbox
            .shell(&format!("tiltboard stress --time-limit 20 --cases 300 -- {}", programs::grid(habit)))
            .is(1, &["Tried 300 cases (seed 1): the answers are right, but", advice]);
    }
    assert!(!sandbox.path("failure.in").exists());
    sandbox
        .write("both", format!("{}; exit 1", programs::grid("holes-never-fill")))
        .run(&["stress", "--time-limit", "20", "--", "sh", "both"])
        .is(1, &["Mistake: holes-never-fill", "Apart from its answers: it exits with status 1"]);
}

#[test]
fn standard_error_stands_beside_the_true_boards() {
    let script = format!("printf 'my board\\n\\033[2J\\n' >&2; {}", programs::grid("letters-reversed"));
    let out = Sandbox::new().run(&["stress", "--time-limit", "20", "--", "sh", "-c", &script]).is(1, &[]).out;
    assert!(out.lines().any(|line| line.starts_with("Tilt 1 (") && line.ends_with("| my board")), "{out}");
    assert!(!out.contains('\x1b'));
}

#[test]
fn what_stress_prints_and_saves_can_be_read_again() {
    let sandbox = Sandbox::new();
    let printed = stress(&sandbox, &["-o", "small.ron"], "holes-never-fill").is(1, &[]).out;
    assert_eq!(sandbox.feed(&["score"], &printed).is(0, &[]).out, "1\n");
    assert_eq!(sandbox.run(&["score", "small.ron"]).is(0, &[]).out, "1\n");
}

#[test]
fn sources_are_built_first() {
    let (sandbox, source) = (Sandbox::new(), in_project("tests/programs/grid.cpp"));
    let run = |source, mistake| sandbox.run(&["stress", "--time-limit", "20", "--cases", "100", "--", source, mistake]);
    run(source.to_str().unwrap(), "letters-reversed").is(1, &["Mistake: letters-reversed"]);
    sandbox.write("broken.c", "int main( {");
    run("broken.c", "").is(1, &["It does not compile", "error"]);
}

#[test]
fn an_ignored_hang_up_stays_ignored() {
    let program = format!("kill -HUP $PPID; exec {}", programs::grid(""));
    let script = r#"nohup tiltboard stress --time-limit 20 --cases 20 -- sh program"#;
    Sandbox::new().write("program", program).shell(script).is(0, &["Passed 20 cases"]);
}

/// A shell leaves its loop only if the command dies of the signal.
#[test]
fn an_interrupt_ends_us_by_its_signal() {
    let mut command = std::process::Command::new("env");
    // A test that runs in the background has inherited an ignored SIGINT.
    command.args(cfg!(target_os = "linux").then_some("--default-signal=INT")).arg(env!("CARGO_BIN_EXE_tiltboard"));
    command.args(["stress", "--time-limit", "600", "--", "sh", "-c", "kill -INT $PPID; exec sleep 600"]);
    assert_eq!(command.output().unwrap().status.signal(), Some(2));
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
