//! Making test data, and checking it.

use tiltboard::{
    format::{Document, Level, Source, judge::Layout},
    judge::{
        mistakes::{Coverage, Input, Mistake},
        testdata,
    },
};

use crate::sandbox::{Sandbox, in_project};

#[test]
fn the_data_is_legal_in_any_layout_and_its_answers_are_true() {
    let sandbox = Sandbox::new();
    sandbox.run(&["testdata", "-o", "plain", "--seed", "5"]).is(0, &["(seed 5)"]);
    sandbox.run(&["check", "plain", "--mistakes"]).is(0, &["catches 10 of the 10"]);
    sandbox
        .run(&["testdata", "-o", "other", "--seed", "6", "--order", "WSEN", "--packed", "--suffix", "out"])
        .is(0, &[]);
    let checked = sandbox.run(&["check", "other", "--mistakes"]).is(0, &["catches 10 of the 10"]).out;
    assert_eq!(checked.matches("order WSEN (W=8 S=4 E=2 N=1), packed digits").count(), 24);
    sandbox.run(&["verify", "other"]).is(0, &["0 wrong in 24 files"]);
    assert_eq!(sandbox.read("other/sample/03-holes.out"), "0\n1\n");
}

#[test]
fn it_has_the_edges_and_the_limits_and_each_mistake_fails_twice() {
    let files = testdata::files(7, Layout::default());
    assert_eq!(files, testdata::files(7, Layout::default()));
    let sources: Vec<_> = files.iter().map(|file| Source::new(&file.name, &*file.input)).collect();
    let packs: Vec<_> = sources.iter().map(|source| Document::parse(source).unwrap().pack.levels).collect();
    let has = |is_wanted: &dyn Fn(&Level) -> bool| packs.iter().flatten().any(is_wanted);
    assert!(has(&|case| case.board.size().rows() == 1 && case.board.squares() == 1));
    assert!(has(&|case| case.board.start().balls.is_empty() && case.board.squares() > 0));
    assert!(has(&|case| case.board.squares() == 0 && !case.board.start().balls.is_empty()));
    assert!(has(&|case| case.board.start().pieces().count() == 100 && case.board.score(case.tilts()) == 90));
    let is_largest = |case: &Level| case.board.size().rows() == 10 && case.tilts().len() == 30;
    assert!(packs.iter().any(|cases| cases.len() == 100 && cases.iter().all(is_largest)));
    let mut coverage = Coverage::new(Mistake::variants, 2);
    sources.into_iter().skip(3).for_each(|source| coverage.add(&Input(source)));
    assert_eq!(coverage.uncaught(), []);
}

#[test]
fn a_folder_with_tests_is_left_alone() {
    for name in ["secret/1.in", "input1.txt", "sample/01-rolling.ans"] {
        let sandbox = Sandbox::new();
        sandbox.write(&format!("data/{name}"), "mine").run(&["testdata", "-o", "data"]).is(2, &["already holds", name]);
        assert!(!sandbox.path("data/sample/01-rolling.in").exists());
    }
}

#[test]
fn check_lists_the_mistakes_that_get_through() {
    let sandbox = Sandbox::new();
    let out = sandbox.write("w.in", "1\n2 1 1 0 1\n9 C\n3 6\n1 1\n1 2\nW\n").run(&["check", "w.in", "--mistakes"]);
    let out = out.is(1, &["w.in: legal", "not caught: holes-never-fill", "catches 3 of the 10"]).out;
    assert!(["letters-reversed", "row-and-column", "spaces-read"].iter().all(|caught| !out.contains(caught)), "{out}");
    sandbox.write("empty/notes", "").run(&["check", "empty"]).is(2, &["found no tests"]);
}

#[test]
fn check_holds_data_to_the_statements_lines() {
    let sandbox = Sandbox::new();
    let ragged = in_project("tests/cases/other/ragged-lines.in");
    assert_eq!(sandbox.run(&["score", ragged.to_str().unwrap()]).out, "1\n");
    sandbox.run(&["check", ragged.to_str().unwrap()]).is(1, &[":4:1: case 1: a program that reads by lines"]);
    let plain = sandbox.read("a.in");
    for (from, to, message) in [
        ("2\n", "\n2\n", ":1:1: a blank first line"),
        ("2\n", "2 ", ":1:1: a program that reads by lines needs T"),
        ("3 1 4\n", "3\n1 4\n", ":2:1: case 1: a program that reads by lines needs S N M K Q"),
        ("1 1\n", "1 1 ", ":7:1: case 1: a program that reads by lines needs one piece's"),
        ("N W S E", "N W\nS E", ":13:1: case 1: a program that reads by lines needs the case's 4 tilts"),
        ("S E\n", "S E\n\n", ":14:1: case 1: a program that reads by lines needs S N M K Q"),
        ("E W S N", "EW S N", ":23:1: case 2: spacing that differs"),
        ("9 8", "9\x0c8", ":3:2: case 1: a control character"),
    ] {
        sandbox.feed(&["check", "-"], &plain.replacen(from, to, 1)).is(1, &[message]);
    }
    sandbox.feed(&["check", "-"], &plain.replace('\n', "\r")).is(1, &["reads by lines"]);
    for harmless in [plain.replace('\n', " \r\n"), plain.trim_end().into(), plain.clone() + "\n\n"] {
        sandbox.feed(&["check", "-"], &harmless).is(0, &[]);
    }
}
