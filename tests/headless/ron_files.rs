//! Reading and writing RON.

use proptest::{collection::vec, prelude::*};
use tiltboard::format::{Document, Pack, Source, ron};

use crate::random;

const VERSION_1: &str = include_str!("../fixtures/version-1.ron");

fn read(bytes: impl Into<Vec<u8>>) -> Result<Pack, String> {
    Document::parse(&Source::new("f.ron", bytes)).map(|document| document.pack).map_err(|error| error.message)
}

#[test]
fn version_1_opens_whole() {
    let pack = read(VERSION_1).unwrap();
    let [first, second, third] = &pack.levels[..] else { panic!("{pack:?}") };
    assert_eq!(
        [&pack.title, &first.title, &first.note],
        ["Holes", "Stepping stone", "A ball fills the \"hole\" it falls into."]
    );
    assert_eq!((first.claim(), first.board.score(first.tilts())), (Some(2), 2));
    assert_eq!((second.claim(), second.tilts().len(), second.board.score(second.tilts())), (None, 2, 1));
    assert_eq!(third.recording, None);
}

#[test]
fn other_line_ends_and_encodings_change_nothing() {
    let text = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    assert_eq!(read(Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))), read(VERSION_1));
    assert_eq!(read(text), read(VERSION_1));
    assert_eq!(read(VERSION_1.replace('\n', "\r")), read(VERSION_1));
}

#[test]
fn errors_give_their_place_and_cause() {
    for (from, to, message) in [
        ("x   #", "x   ?", "f.ron:11:32: case 1: '?' has no meaning on a board"),
        ("x   # |", "x   #  |", "f.ron:11:35: case 1: this line is 18 characters wide, but the top border is 17"),
        ("| o   o", "| oo  o", "f.ron:11:21: case 1: cell (1, 1) holds two pieces"),
        ("+   +---+", "+   +-- +", "f.ron:12:23: case 1: between two rows, write `---`"),
        ("\"+---+\", \"|   |\"", "\"+   +\", \"|   |\"", "f.ron:19:20: case 3: the border is open"),
        ("\"|   |\", ", "", "case 3: a line is missing"),
        ("[\"+---+\", \"|   |\", \"+---+\"]", "[]", "case 3: the board has no lines"),
        ("WNE", "WUE", "f.ron:16:34: case 1: 'U' is not a tilt"),
        ("note:", "nose:", "f.ron:8:13: case 1: Unexpected field named `nose`"),
        ("score: 2", "score: -2", "f.ron:16:"),
        ("version: 1,", "version: 2, colour: Red,", "f.ron:3:14: this file is version 2, newer"),
        ("version: 1,", "", "missing field named `version`"),
        ("// Every", "Every", "f.ron:1:"),
    ] {
        let error = read(VERSION_1.replacen(from, to, 1)).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_title_in_another_encoding_is_refused_rather_than_mangled() {
    let latin_1: Vec<u8> = VERSION_1.bytes().map(|byte| if byte == b'H' { 0xe9 } else { byte }).collect();
    assert!(read(latin_1).unwrap_err().contains("f.ron:4:13: this is not UTF-8"));
}

#[test]
fn deep_nesting_is_refused() {
    for opener in ["(", "[", "/*", "(levels:[", "Some("] {
        assert!(read(format!("(version: 1, title: {}", opener.repeat(200_000))).is_err());
    }
}

proptest! {
    #![proptest_config(random::config(200))]

    #[test]
    fn it_round_trips_everything(title in "(?s).{0,12}", levels in vec(random::level(), 0..4)) {
        let pack = Pack { title, levels };
        let text = ron::write(&pack);
        prop_assert!(text.chars().all(|c| c == '\n' || !c.is_control()));
        prop_assert_eq!(read(text), Ok(pack));
    }
}
