//! Any output of a program is taken apart without a panic, and passes only if a judge would pass it.

#![no_main]

use tiltboard::{
    format::Source,
    judge::{habits::Answers, verify::compare},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (output, scores) = (Source::new("output", bytes), [2, 10, 0]);
    let answers = Answers::read(output.text(), &scores);
    assert!(answers.claims.len() <= scores.len() + 1);
    if answers.are(&scores) && answers.habits.is_empty() {
        assert!(compare(&scores, &output).all(|verdict| verdict.is_right()));
    }
});
