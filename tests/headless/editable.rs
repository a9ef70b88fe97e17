//! Saving an edit without disturbing the rest of a file.

use proptest::{collection::vec, prelude::*, sample::select};
use tiltboard::format::{Document, EditablePack, Format, Level, Source};

use crate::random;

const COMMENTED: &str = r##"// Top.
(
    version: 1,
    levels: [ // The list.
        // About the first.
        (
            note: r#"no "// comment" ), ]"#, /* a /* nested */ one */
            board: ["+---+", "|   |", "+---+"], // Inside.
        ), // After the first.

        Level(board: ["+---+", "| o |", "+---+"]) // No comma.
        // Below them all.
    ],
)
// Bottom."##;

const TYPED: [&str; 16] = [
    COMMENTED,
    include_str!("../fixtures/version-1.ron"),
    r#"(levels:[(board:["+---+","|   |","+---+"],recording:Some((tilts:"N")))/*x*/,],title:"last",version:1)"#,
    "#![enable(explicit_struct_names)]\nPack(version: 1, r#levels: [])",
    include_str!("../../levels/two-cases.in"),
    include_str!("../cases/good/bits-senw.in"),
    "Heading\n 02,1 0 0 0 0 f;1 0 0 0 1 F n",
    "0",
    include_str!("../cases/typed/bare-picture.in"),
    include_str!("../cases/typed/code-fence.in"),
    include_str!("../cases/typed/ends-with-ctrl-z.in"),
    include_str!("../cases/typed/full-width.in"),
    include_str!("../cases/typed/heading-starts-with-a-number.in"),
    include_str!("../cases/typed/invisible-first-character.in"),
    include_str!("../cases/typed/sample-with-its-output.in"),
    "2 1 0 0 0 1 F N;1 0 0 0 1 F W\nSee below\n0 0",
];

fn parse(text: &str) -> EditablePack {
    EditablePack::parse(&Source::new("f", text)).unwrap()
}

#[test]
fn an_unchanged_file_is_written_as_it_was_typed() {
    for text in [TYPED[1], TYPED[2], TYPED[3], TYPED[4], &TYPED[1].replace('\n', "\r\n")] {
        assert_eq!(parse(text).text(), text);
    }
}

#[test]
fn what_stands_around_the_cases_outlives_an_edit() {
    for text in &TYPED[9..15] {
        let mut editable = parse(text);
        editable.entries.reverse();
        let mut editable = parse(&editable.text());
        editable.entries.reverse();
        assert_eq!(editable.text(), *text);
    }
}

#[test]
fn a_bare_diagram_is_edited_as_ron_with_its_words_as_comments() {
    let mut editable = parse(&format!("From the chat\n{}", TYPED[8]));
    editable.entries[0].level_mut().title = "Named".into();
    let text = editable.text();
    assert!(text.starts_with("// From the chat\n("), "{text}");
    let level = parse(&text).pack().levels.remove(0);
    assert_eq!((&*level.title, level.board.size().rows(), level.board.score(level.tilts())), ("Named", 2, 2));
}

#[test]
fn a_heading_in_another_encoding_keeps_its_bytes() {
    let (big5, latin_1) = (&b"\xbd\x64\xa8\xd2\xbf\xe9\xa4\x4a"[..], &b"Entr\xe9e \xef\xbf\xbd \xab\xbb"[..]);
    for heading in [big5, latin_1, b"\xef\xbb\xbf\xfe\xff"] {
        let file = |cases: &str| [heading, cases.as_bytes()].concat();
        let mut pack = EditablePack::parse(&Source::new("f", file("\n2\n1 0 0 0 0 F\n1 0 0 0 1 F N\n"))).unwrap();
        pack.remove(0);
        assert_eq!(pack.bytes(), file("\n1\n1 0 0 0 1 F N\n"));
    }
}

#[test]
fn comments_follow_their_level() {
    let mut editable = parse(COMMENTED);
    editable.title = "New".into();
    editable.entries.swap(0, 1);
    editable.entries[1].level_mut().note.clear();
    let expected = r#"// Top.
(
    version: 1,
    title: "New",
    levels: [ // The list.

        Level(board: ["+---+", "| o |", "+---+"]), // No comma.
        // About the first.
        /* a /* nested */ one */
        // Inside.
        // After the first.
        (
            board: [
                "+---+",
                "|   |",
                "+---+",
            ],
        ),
        // Below them all.
    ],
)
// Bottom."#;
    assert_eq!(editable.text(), expected);
}

#[test]
fn comments_that_stand_apart_outlive_the_level_below_them() {
    let level = r#"(board: ["+---+", "|   |", "+---+"]),"#;
    let mut editable = parse(&format!("(version: 1, levels: [\n// Parked.\n\n/* Its\n\nown. */\n{level}\n{level}\n])"));
    editable.remove(0);
    assert_eq!(editable.text(), format!("(version: 1, levels: [\n// Parked.\n\n{level}\n])"));
    editable.remove(0);
    assert_eq!(editable.text(), "(version: 1, levels: [\n// Parked.\n\n])");
}

/// What `format` can hold of `level`.
fn fitted(level: Level, format: Format) -> Level {
    let mut alone = EditablePack::empty(format);
    alone.entries.push(level.into());
    parse(&alone.text()).pack().levels.remove(0)
}

proptest! {
    #![proptest_config(random::config(300))]

    #[test]
    fn any_edits_read_back(
        text in select(&TYPED[..]),
        line_end in select(&["\n", "\r\n", "\r"][..]),
        edits in vec((0..5, any::<usize>(), random::level()), 0..6),
    ) {
        let mut editable = parse(&text.replace('\n', line_end));
        for (kind, place, level) in edits {
            let (level, count) = (fitted(level, editable.format()), editable.entries.len());
            match kind {
                0 if count > 0 => *editable.entries[place % count].level_mut() = level,
                1 if count > 0 => editable.remove(place % count),
                2 => editable.entries.reverse(),
                3 => editable.title = level.title,
                _ => editable.entries.insert(place % (count + 1), level.into()),
            }
        }
        prop_assert_eq!(Document::parse(&Source::new("f", editable.text())).unwrap().pack, editable.pack());
    }
}
