//! Any bytes are refused with a printable message, or give cases that survive being written again.

#![no_main]

use tiltboard::{
    format::{Document, Format, Source, judge},
    judge::check::check,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let source = Source::new("fuzz.in", bytes);
    match Document::parse(&source) {
        Ok(Document { pack, layout, format: Format::Judge }) => {
            let again = Document::parse(&Source::new("again.in", judge::write(&pack.levels, layout))).unwrap();
            assert_eq!(again.pack, pack);
            assert!(pack.levels.iter().all(|case| case.board.score(case.tilts()) <= case.board.squares()));
            assert_eq!(check(&source).unwrap().cases, pack.levels.len());
        }
        Ok(_) => {}
        Err(error) => assert!(error.to_string().chars().all(|c| c == '\n' || !c.is_control())),
    }
});
