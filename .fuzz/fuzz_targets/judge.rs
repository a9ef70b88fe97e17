//! Any bytes are refused with a printable message, or give cases that survive being written, edited and diagnosed.
//! That covers judge text with whatever stands around it, and bare board diagrams.

#![no_main]

use tiltboard::{
    format::{Document, EditablePack, Format, Level, Source, answers, judge},
    judge::{
        check::check,
        mistakes::{Input, Mistake, Variant},
        verify::compare,
    },
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let source = Source::new("fuzz.in", bytes);
    let again = |bytes: Vec<u8>| Document::parse(&Source::new("again.in", bytes)).unwrap().pack;
    match Document::parse(&source) {
        Ok(Document { pack, layout, format: Format::Judge }) => {
            let padded = |case: &Level| Level { board: case.board.padded(), ..case.clone() };
            assert_eq!(
                again(judge::write(&pack.levels, layout).into()).levels,
                Vec::from_iter(pack.levels.iter().map(padded))
            );
            assert!(pack.levels.iter().all(|case| case.board.score(case.tilts()) <= case.board.squares()));
            assert_eq!(check(&source).unwrap().cases, pack.levels.len());

            let input = Input(Source::new("fuzz.in", bytes));
            let scores: Vec<_> = pack.levels.iter().map(|case| case.board.score(case.tilts())).collect();
            assert_eq!(Variant::RIGHT.answers(&input), scores);
            Mistake::ALL.into_iter().for_each(|mistake| drop(mistake.variant().replay(&input, scores.len() / 2)));
            assert!(answers::enclosed(&source).is_none_or(|enclosed| compare(&scores, &enclosed).count() > 0));

            let Ok(mut editable) = EditablePack::parse(&source) else {
                return assert!(source.is_diagrams() && source.first_damage().is_some());
            };
            assert_eq!(again(editable.bytes()), pack);
            editable.entries.reverse();
            // With no case left, a figure in the heading would rightly be a level.
            editable.entries.truncate(pack.levels.len().div_ceil(2));
            assert_eq!(again(editable.bytes()), editable.pack());
        }
        Ok(_) => {}
        Err(error) => assert!(error.to_string().chars().all(|c| c == '\n' || !c.is_control())),
    }
});
