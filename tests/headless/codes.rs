//! Level codes, and `share`.

use chrono::{Datelike, NaiveDate};
use proptest::{collection::vec, prelude::*};
use tiltboard::{
    format::{Document, Level, Pack, Recording, Source, code},
    generate::daily_puzzle,
    rules::{Board, Size},
};

use crate::{random, sandbox::Sandbox};

/// The first level of `version-1.ron`. Every later version must read it.
const VERSION_1: &str = include_str!("../fixtures/version-1.code");

fn read(text: &str) -> Result<Pack, String> {
    Document::parse(&Source::new("f", text)).map(|document| document.pack).map_err(|error| error.message)
}

#[test]
fn version_1_opens_whole() {
    let first = read(include_str!("../fixtures/version-1.ron")).unwrap().levels.remove(0);
    assert_eq!(read(VERSION_1), Ok(first.into()));
}

#[test]
fn it_survives_chat_and_mail() {
    let code = VERSION_1.trim();
    let wrapped = Vec::from_iter(code.as_bytes().chunks(30).map(|line| str::from_utf8(line).unwrap())).join("\r\n> ");
    for text in [
        format!("“{code}”."),
        format!("({code})"),
        format!("Try this:\n```\n{code}\n```\nand tell me"),
        format!("> {wrapped}"),
        format!("<https://example.org/games/tilt/?a=1#{code}>, have fun"),
        code.to_uppercase(),
    ] {
        assert_eq!(read(&text), read(code), "{text}");
    }
    assert_eq!(read(&format!("{code}\n{code}")).unwrap().levels.len(), 2);
    assert!(code.chars().all(|c| c.is_ascii_alphanumeric()));
}

#[test]
fn a_cut_or_mistyped_code_is_an_error() {
    let code = VERSION_1.trim();
    for at in 0..code.len() {
        let (before, after) = code.split_at(at);
        let other = if after.starts_with('q') { 'r' } else { 'q' };
        for damaged in [before.into(), format!("{before}{}", &after[1..]), format!("{before}{other}{}", &after[1..])] {
            assert!(read(&damaged).is_err(), "{damaged}");
        }
    }
    assert!(read(&code[..60]).unwrap_err().contains("f:1:1: this code is cut short or mistyped"));
    assert!(read(&code.replacen('1', "2", 1)).unwrap_err().contains("newer"));
}

#[test]
fn a_code_in_a_heading_or_a_comment_is_only_a_remark() {
    assert_eq!(read(&format!("From {VERSION_1}1\n1 0 0 0 1 F N")).unwrap().levels[0].board.size(), Size::clamped(1, 1));
    assert_eq!(read(&format!("// {VERSION_1}(version: 1, levels: [])")), Ok(Pack::default()));
}

#[test]
fn a_full_case_fits_110_characters_and_a_huge_pack_is_refused() {
    let recording = Some(Recording { tilts: "NESWW".repeat(6).parse().unwrap(), score: Some(9_999) });
    let level = Level { recording, ..Board::blank(Size::clamped(10, 10)).into() };
    assert!(code::write(&level.clone().into()).unwrap().len() <= 110);
    assert_eq!(code::write(&Pack { title: String::new(), levels: vec![level; 6_000] }), Err(code::TooLong));
}

#[test]
fn share_prints_what_every_command_takes() {
    let sandbox = Sandbox::new();
    let share =
        |options: &[&str]| sandbox.run(&[&["share", "a.in"], options].concat()).is(0, &[]).out.trim().to_owned();
    assert_eq!(sandbox.run(&["score", &share(&[])]).out, "2\n1\n");
    assert_eq!(sandbox.feed(&["score"], &share(&["--tilts", ""])).out, "0\n0\n");
    let link = share(&["--case", "2", "--claim", "3", "--site", "https://example.org/t/#levels"]);
    assert!(link.starts_with("https://example.org/t/#tilt1"), "{link}");
    sandbox.run(&["verify", &link]).is(1, &["claimed 3, but the true score is 1"]);
    sandbox.write("link.txt", &link).run(&["solve", "link.txt"]).is(0, &["case 1: score"]);
    sandbox.run(&["share", "a.in", "--claim", "3"]).is(2, &["has 2 cases; say which with --case"]);
    sandbox.run(&["score", &link[..link.len() - 1]]).is(2, &["cut short"]);
    sandbox.run(&["score", "tilt2027levels/a.in"]).is(2, &["cannot read"]);
    sandbox.write("a.ans", "2 1").run(&["verify", &share(&[])]).is(0, &["2 right"]);
}

/// The site's tests hold the browser to the same file.
#[test]
fn a_date_gives_the_same_daily_puzzle_everywhere() {
    let line = |day| {
        let date = NaiveDate::from_ymd_opt(2026, 6, day).unwrap();
        let board = daily_puzzle(date.num_days_from_ce(), &|| false).unwrap().board;
        format!("{date} {}\n", code::write(&Level::from(board).into()).unwrap())
    };
    let made: String = (1..=7).map(line).collect();
    assert!(made == include_str!("../fixtures/daily.txt"), "the generator now makes\n{made}");
}

proptest! {
    #![proptest_config(random::config(200))]

    #[test]
    fn it_round_trips_everything(title in "(?s).{0,12}", levels in vec(random::level(), 0..4)) {
        let pack = Pack { title, levels };
        prop_assert_eq!(read(&code::write(&pack).unwrap()), Ok(pack));
    }

    #[test]
    fn any_letters_are_refused_without_a_panic(letters in "[a-z2-7]{8,200}") {
        let code = format!("tilt1{letters}");
        prop_assert!(read(&code).is_err());
    }
}
