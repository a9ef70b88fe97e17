//! Files as people have them: copied from a page, typed by hand, or named by another judge.

use std::fs;

use proptest::prelude::*;
use tiltboard::format::{Document, EditablePack, Source};

use crate::{
    random,
    sandbox::{Sandbox, in_project},
};

const PLAIN: &str = include_str!("../cases/good/plain.in");
const PICTURE: &str = include_str!("../cases/typed/bare-picture.in");

fn scores(text: &str) -> Result<Vec<usize>, String> {
    let levels = Document::parse(&Source::new("f", text)).map_err(|error| error.message)?.pack.levels;
    Ok(levels.iter().map(|level| level.board.score(level.tilts())).collect())
}

#[track_caller]
fn is_refused(text: &str, message: &str) {
    let error = scores(text).unwrap_err();
    assert!(error.contains(message) && !error.contains("case 3"), "{error}");
}

fn full_width(text: &str) -> String {
    text.chars().map(|c| if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c }).collect()
}

#[test]
fn typed_files_score_as_clean_ones_but_are_no_judge_data() {
    let (sandbox, folder) = (Sandbox::new(), in_project("tests/cases/typed"));
    let paths = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
    for input in paths.filter(|path| path.extension().unwrap() == "in") {
        let (name, answers) = (input.to_str().unwrap(), fs::read_to_string(input.with_extension("ans")).unwrap());
        assert_eq!(sandbox.run(&["score", name]).is(0, &[]).out, answers, "{name}");
        sandbox.run(&["check", name]).is(1, &["for a clean copy"]);
    }
    sandbox.run(&["verify", folder.to_str().unwrap()]).is(0, &["0 wrong in 7 files"]);
}

#[test]
fn words_may_stand_around_the_cases() {
    for (before, after) in [
        ("1. Sample\n2026-01-04\n", "See below\n2 1\n"),
        ("```\n", "```\n\n2 答案\n```\n2\n1\n```\nTime limit: 500 ms\n"),
        ("\u{feff}\u{feff}\u{200e}", "\x1a"),
        (PICTURE, "End"),
    ] {
        assert_eq!(scores(&format!("{before}{PLAIN}{after}")), Ok(vec![2, 1]), "{before} {after}");
    }
    assert_eq!(scores(&(PLAIN.trim_end().to_owned() + "\x1a")), Ok(vec![2, 1]));
    assert_eq!(scores(&(PICTURE.to_owned() + &PLAIN.replace(' ', "\n"))), Ok(vec![2, 1]));
    let largest = include_str!("../cases/good/largest.in");
    assert_eq!(scores(&full_width(largest)), scores(largest));
    let pack = include_str!("../fixtures/version-1.ron");
    for wrapped in [format!("```ron\n{pack}```\n"), format!("\u{200b}{pack}"), format!("{pack}\x1a")] {
        assert_eq!(scores(&wrapped), scores(pack));
    }
}

#[test]
fn no_case_is_dropped() {
    for more in [PLAIN, &PLAIN.replace('\n', " "), &PLAIN.replace(' ', "\n"), &PLAIN.replace('C', "G")] {
        for closing in ["Sample Output\n2\n1\nSample Input 2\n", "```\n```\n", "\x1a\n"] {
            is_refused(&format!("{PLAIN}{closing}{more}"), "the file promises 2 cases, but another follows");
        }
    }
    is_refused(&format!("{PLAIN}2\n1\n"), "f:24:1: the file promises 2 cases, but more follows");
    is_refused(&format!("{PLAIN}N\n"), "too many tilts");
    is_refused(&format!("3{}Output\n2\n1\n", &PLAIN[1..]), "f:24:1: the file promises 3 cases, but has only 2 before");
    is_refused(&PLAIN.replace("E W S N\n", "E W S\nSample Output\n2\n1\n"), "case 2: too few tilts");
    is_refused(&full_width(&PLAIN.replace("3 4\n", "3 5\n")), "f:8:1: case 1: ball 2 at (3, 5) is off the board");
}

#[test]
fn the_output_under_a_closing_heading_is_verified() {
    let verify = |closing: &str| Sandbox::new().write("s.in", format!("{PLAIN}{closing}")).run(&["verify", "s.in"]);
    verify("輸出\n２\n１\n\nHint\n30\n").is(0, &["2 right, 0 wrong"]);
    verify("Output\n```\n2\n 7\n```\n").is(1, &["case 2: claimed 7, but the true score is 1 (s.in:27:2)"]);
    verify("```\n").is(2, &["no claims"]);
    Sandbox::new().feed(&["convert", "--to", "ron"], &format!("{PLAIN}Output\n9\n1\n")).is(0, &["score: 9"]);
}

#[test]
fn a_bare_diagram_is_a_level() {
    let board = PICTURE.split("Tilts").next().unwrap();
    for (text, expected) in [
        (board.into(), &[0][..]),
        (format!("2026 exam\n```\n{board}```\nw n e\n"), &[2]),
        (PICTURE.replace(' ', "\u{a0}").replace('\n', "\r\n") + "\x1a", &[2]),
        (format!("{board}{PICTURE}\n{}", full_width(PICTURE)), &[0, 2, 2]),
    ] {
        assert_eq!(scores(&text).as_deref(), Ok(expected), "{text}");
    }
    is_refused(&PICTURE.replace("WNE", "WNU"), "f:6:10: case 1: 'U' is not a tilt");
    is_refused(&PICTURE.replace('x', "?"), "f:2:11: case 1: '?' has no meaning");
    is_refused(&format!("+---+\n{}", "|\n".repeat(20_000)), "f:1:1: case 1: the board has too many lines");
}

#[test]
fn tests_pair_by_their_names() {
    for name in ["numbered", "two-folders"] {
        let folder = in_project("tests/cases/other").join(name);
        Sandbox::new().run(&["verify", folder.to_str().unwrap()]).is(0, &["2 right, 0 wrong in 1 file"]);
    }
    for (input, answers) in [
        ("input/input00.txt", "output/output00.txt"),
        ("in/1.in", "out/1.out"),
        ("In/1", "Ans/1"),
        ("sampleInput.txt", "sampleOutput.txt"),
        ("INPUT.TXT", "OUTPUT.TXT"),
        ("main_in.1", "main_ans.1"),
        ("1.in.txt", "1.out.txt"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("t/notes in class.txt", "").write("t/main1.txt", "").write("t/input1.py", "");
        sandbox.write(&format!("t/{input}"), PLAIN).write(&format!("t/{answers}"), "2\n0\n");
        assert_eq!(sandbox.run(&["verify", "t"]).is(1, &[answers, "1 right, 1 wrong in 1 file\n"]).err, "");
    }
}

#[test]
fn both_answer_files_are_checked() {
    let sandbox = Sandbox::new();
    sandbox.run(&["verify", in_project("tests/cases/other/wrong-out").to_str().unwrap()]).is(1, &["1.out:2:1"]);
    sandbox.write("a.ans", "2\n1\n").write("a.out", "2\n").run(&["verify", "a.in"]).is(1, &["score is 1 (a.out)"]);
    sandbox.run(&["verify", "a.in", "--json"]).is(1, &[r#""ok":false,"answers":"a.out"}"#]);
    sandbox.write("a.out", b"\x7fELF\0\xff").run(&["verify", "a.in"]).is(0, &["2 right"]);
}

#[test]
fn a_zip_is_told_to_be_unpacked() {
    let sandbox = Sandbox::new();
    sandbox.write("d/tests.zip", "PK\x03\x04").run(&["verify", "d"]).is(2, &["tests.zip is an archive", "unpack"]);
    for command in ["verify", "score", "check"] {
        sandbox.run(&[command, "d/tests.zip"]).is(2, &["tests.zip is an archive; unpack it"]);
    }
}

#[test]
fn the_extension_picks_the_format() {
    let sandbox = Sandbox::new();
    sandbox.run(&["generate", "--seed", "1", "--size", "5", "-o", "x.in"]).is(0, &["cannot hold titles"]);
    sandbox.run(&["check", "x.in"]).is(0, &[]);
    sandbox.run(&["generate", "-o", "x.png"]).is(2, &["render"]);
    sandbox.write("a.ans", "2\n1\n").run(&["convert", "a.in", "--case", "2", "-o", "two.RON"]).is(0, &[]);
    sandbox.run(&["verify", "two.RON"]).is(0, &["1 right, 0 wrong"]);
    sandbox.run(&["convert", "two.RON", "-o", "two.in"]).is(0, &[]);
    assert!(sandbox.read("two.in").starts_with("1\n3 2 2 1 4\n"));
    sandbox.run(&["convert", "a.in"]).is(2, &["give --to"]);
    sandbox.run(&["convert", "a.in", "--to", "ron", "-o", "b.in"]).is(2, &["end a RON file with .ron"]);
    sandbox.run(&["convert", "a.in", "--case", "3", "-o", "b.in"]).is(2, &["no case 3"]);
    let commented = sandbox.feed(&["convert", "--case", "2", "--to", "ron"], include_str!("../fixtures/version-1.ron"));
    assert_eq!(scores(&commented.is(0, &["//"]).out), Ok(vec![1]));
    let level = r#"(board: ["+---+", "| o |", "+---+"]),"#;
    let remarked = format!("(version: 1, levels: [\n{level} /* first */\n{level} // second\n])");
    let only = |case| sandbox.feed(&["convert", "--case", case, "--to", "ron"], &remarked).is(0, &[]).out;
    assert_eq!(only("1"), format!("(version: 1, levels: [\n{level} /* first */\n])"));
    assert_eq!(only("2"), format!("(version: 1, levels: [\n{level} // second\n])"));
    sandbox.run(&["render", "a.in", "--digits", "-o", "a.gif"]).is(2, &["still figure"]);
}

proptest! {
    #![proptest_config(random::config(1000))]

    #[test]
    fn a_damaged_copy_is_refused_or_survives_the_editor(
        form in 0..3_usize,
        at in 0..400_usize,
        junk in "[0-9CFSn２Ｆ`+| \\n\\r\\x1a\u{feff}輸]{0,3}",
    ) {
        let mut text = [format!("2026 考\n{PLAIN}Sample\n2\n1\n"), full_width(PLAIN) + "\x1a", PICTURE.into()][form].clone();
        text.insert_str(text.floor_char_boundary(at % (text.len() + 1)), &junk);
        if let Ok(mut editable) = EditablePack::parse(&Source::new("f", &*text)) {
            editable.entries.reverse();
            editable.entries.pop();
            prop_assert_eq!(Document::parse(&Source::new("f", editable.bytes())).unwrap().pack, editable.pack());
        }
    }
}
