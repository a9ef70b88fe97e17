//! Reading and writing judge text.

use std::fs;

use proptest::{collection::vec, prelude::*, sample::select};
use tiltboard::{
    format::{
        Document, Level, Recording, Source,
        judge::{self, Layout, Packed, WallOrder},
    },
    rules::{Cell, Side, Size},
};

use crate::{
    random,
    sandbox::{Sandbox, in_project},
};

fn read(text: &str) -> Result<Document, String> {
    Document::parse(&Source::new("f", text)).map_err(|error| error.message)
}

fn plain() -> String {
    fs::read_to_string(in_project("tests/cases/good/plain.in")).unwrap()
}

#[test]
fn good_files_score_and_verify() {
    let (sandbox, folder) = (Sandbox::new(), in_project("tests/cases/good"));
    let paths = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
    for input in paths.filter(|path| path.extension().unwrap() == "in") {
        let scores = sandbox.run(&["score", input.to_str().unwrap()]).is(0, &[]).out;
        assert_eq!(scores, fs::read_to_string(input.with_extension("ans")).unwrap(), "{input:?}");
    }
    sandbox.run(&["verify", folder.to_str().unwrap()]).is(0, &["150 right, 0 wrong in 14 files"]);
}

#[test]
fn bad_files_are_refused_with_their_place_and_cause() {
    let expected = [
        ("empty", ":1:1: the file is empty"),
        ("fewer-cases-than-promised", ":13:8: the file promises 2 cases, but ends after 1"),
        ("huge-count", ":2:3: case 1: `99999999999999999999` is too large for the number of balls"),
        ("huge-size", ":2:1: case 1: the board size is 4000000000"),
        ("more-cases-than-promised", ":14:1: the file promises 1 case, but more follows"),
        ("no-walls-at-all", ":3:1: case 1: the border is open"),
        ("not-a-hex-digit", ":4:5: case 1: 'G' in row 2 of the grid is not a hex digit"),
        ("off-the-board", ":7:1: case 1: ball 1 at (1, 5) is off the board"),
        ("one-sided-wall", ":4:3: case 1: cell (2, 2) has an east wall, but (2, 3) has no west wall"),
        ("open-border", ":4:1: case 1: the border is open: cell (2, 1) has no west wall"),
        ("row-too-short", ":4:1: case 1: row 2 of the grid is too short"),
        ("too-few-instructions", ":13:6: case 1: too few tilts"),
        ("too-many-instructions", ":13:5: case 1: too many tilts"),
        ("two-pieces-in-one-cell", ":9:1: case 1: two pieces in one cell"),
        ("unknown-instruction", ":13:5: case 1: 'U' is not a tilt"),
        ("zero-based", ":7:1: case 1: ball 1 at (0, 0) is off the board; rows and columns count from 1"),
    ];
    assert_eq!(fs::read_dir(in_project("tests/cases/bad")).unwrap().count(), expected.len());
    for (name, message) in expected {
        let path = in_project(&format!("tests/cases/bad/{name}.in"));
        assert_eq!(Sandbox::new().run(&["score", path.to_str().unwrap()]).is(2, &[name, message, "^"]).out, "");
    }
}

#[test]
fn faults_are_found_wherever_they_are() {
    for (from, to, message) in [
        ("1 4 5\n", "1 4 5 5\n", "f:16:1: case 2: row 2 of the grid is too long"),
        ("3 2 6\n1 1", "3 2\n1 1", "f:17:1: case 2: row 3 of the grid is too short"),
        ("N W S E\n", "N W S\n", "f:14:1: case 1: too few tilts"),
        ("2\n4 2 3 1 4", "4 2 3 1 4", "f:1:1: case 1: the number of cases T is missing"),
        ("4 2 3 1 4", "4 2 3 1", "f:2:1: case 1: the header has 4 numbers"),
        ("4 2 3 1 4", "4 2 3 1 999999999999", "too few tilts"),
        ("4 2 3 1 4", "4 9 9 1 4", "f:2:3: case 1: 9 balls, 9 squares and 1 hole do not fit a 4 × 4 board"),
        ("3 4\n", "3 4.0\n", "f:8:3: case 1: expected the row and column of ball 2 of 2, but found `4.0`"),
        ("E W S N\n", "E W S N U\n", "f:23:9: the file promises 2 cases, but more follows: `U`"),
    ] {
        for line_end in ["\n", "\r\n", "\r"] {
            let error = read(&plain().replacen(from, to, 1).replace('\n', line_end)).unwrap_err();
            assert!(error.contains(message), "{error}");
        }
    }
}

#[test]
fn one_order_must_fit_the_whole_file() {
    // Alone, the second grid is a maze in the order NWSE.
    assert!(read("1\n2 0 0 0 0\nC 9\n6 3\n").is_ok());
    let error = read("2\n3 0 0 0 0\n9 8 C\n1 0 4\n3 2 6\n2 0 0 0 0\nC 9\n6 3\n").unwrap_err();
    assert!(error.contains("case 2: the border is open: cell (1, 1) has no west wall"), "{error}");
}

/// The bits of a grid are unknowns, and fitting an order makes some of them equal to each other or
/// to 1. So union-find decides exactly whether two orders can fit one grid and differ on a wall.
#[test]
fn any_two_orders_that_fit_a_grid_describe_the_same_maze() {
    fn root(sets: &mut [usize], mut item: usize) -> usize {
        while sets[item] != item {
            (sets[item], item) = (sets[sets[item]], sets[item]);
        }
        item
    }
    const ONE: usize = 1024;
    let orders: Vec<String> = WallOrder::all().map(|order| order.to_string()).collect();
    assert_eq!((orders.len(), orders[0].as_str()), (24, "NESW"));
    let bit = |order: &str, cell: Cell, side: Side| cell.index() * 4 + order.find(side.letter()).unwrap();
    for size in (1..=16).map(|side| Size::clamped(side, side)) {
        let (edges, area) =
            (Vec::from_iter(size.cells().flat_map(|cell| Side::ALL.map(|side| (cell, side)))), size.area());
        for (first, second) in orders
            .iter()
            .enumerate()
            .flat_map(|(index, first)| orders[..index].iter().map(move |second| (first, second)))
        {
            let mut sets: Vec<_> = (0..=ONE).collect();
            for order in [first, second] {
                for &(cell, side) in &edges {
                    let beyond = cell.beside(side).filter(|&beyond| area.contains(beyond));
                    let here = root(&mut sets, bit(order, cell, side));
                    sets[here] = root(&mut sets, beyond.map_or(ONE, |beyond| bit(order, beyond, side.opposite())));
                }
            }
            for &(cell, side) in &edges {
                assert_eq!(
                    root(&mut sets, bit(first, cell, side)),
                    root(&mut sets, bit(second, cell, side)),
                    "{size} {first} {second}"
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(random::config(300))]

    #[test]
    fn it_round_trips_in_every_layout(
        cases in vec((random::board(), random::tilts()), 0..4),
        order in select(Vec::from_iter(WallOrder::all())),
        packed in select(&Packed::ALL[..]),
    ) {
        let level = |board, tilts: &Vec<_>| Level {
            recording: (!tilts.is_empty()).then(|| Recording { tilts: tilts.clone().into(), score: None }),
            ..Level::from(board)
        };
        let text = judge::write(&Vec::from_iter(cases.iter().map(|(board, tilts)| level(*board, tilts))), Layout { order, packed });
        let document = read(&text).unwrap();
        prop_assert_eq!(&document.pack.levels, &Vec::from_iter(cases.iter().map(|(board, tilts)| level(board.padded(), tilts))));
        prop_assert_eq!(judge::write(&document.pack.levels, document.layout), text);
        for (board, tilts) in &cases {
            prop_assert_eq!(board.padded().score(tilts), board.score(tilts));
        }
    }

    #[test]
    fn a_damaged_file_is_read_or_refused_with_a_place(at in 0..130_usize, length in 0..4_usize, junk in "[0-9A-Gn ,\\n\\r\\x1bé]{0,3}") {
        let mut text = plain();
        text.replace_range(at..(at + length).min(text.len()), &junk);
        if let Err(error) = Document::parse(&Source::new("f", text)) {
            let shown = error.to_string();
            prop_assert!(shown.starts_with("f:") && shown.contains('^') && !shown.contains('\x1b'), "{}", shown);
        }
    }
}
