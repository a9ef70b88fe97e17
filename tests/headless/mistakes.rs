//! The mistaken roller, the diagnosis and the habits.

use proptest::{collection::vec, prelude::*};
use tiltboard::{
    format::{Level, judge::Packed},
    generate::{seeded, tricky_case},
    judge::{
        habits::{Answers, Habit},
        mistakes::{Evidence, Input, Mistake, Variant},
    },
    rules::Board,
};

use crate::{random, sandbox::Sandbox};

/// A board of one row, from its cells.
fn lane(cells: &str) -> Board {
    let border = "+---".repeat(cells.len()) + "+";
    let row = Vec::from_iter(cells.chars().map(|cell| format!(" {cell} "))).join(" ");
    format!("{border}\n|{row}|\n{border}").parse().unwrap()
}

fn input(cases: &[(&str, &str)]) -> Input {
    let level = |&(cells, tilts): &(&str, &str)| Level::from(lane(cells)).recorded(tilts.parse().unwrap());
    Input::of_levels(&Vec::from_iter(cases.iter().map(level)), Packed::default())
}

#[test]
fn each_mistake_moves_the_pieces_as_it_says() {
    for (mistake, before, tilts, after, score, parts_at) in [
        (Mistake::HolesNeverFill, "oox#", "EW", "  x#", 0, 2),
        (Mistake::BallRestsOnHole, "oox#", "W", " oo#", 0, 1),
        (Mistake::LettersReversed, "#o #", "W", "o  #", 1, 1),
        (Mistake::WrongBallOrder, "oo #", "W", "o  o", 1, 1),
        (Mistake::BallsPassThrough, "oo #", "NW", "   o", 1, 2),
        (Mistake::SquareCountedAgain, "o# ", "WE", "o# ", 2, 1),
        (Mistake::CollectsOnlyAtRest, "o##", "W", " #o", 1, 1),
        (Mistake::SpacesReadAsTilts, "#o #", "WE", "#  o", 1, 2),
    ] {
        let replay = mistake.variant().replay(&input(&[(before, tilts)]), 0).unwrap();
        assert_eq!(replay.positions.len(), tilts.len() + 1);
        assert_eq!(replay.positions.last(), Some(&lane(after).start()), "{mistake}");
        assert_eq!((replay.score, replay.parts_at), (score, Some(parts_at)), "{mistake}");
    }
    let two = input(&[("  #", "NS"), ("o  ", "W")]);
    let kept = Mistake::StateKeptBetweenCases.variant().replay(&two, 1).unwrap();
    assert_eq!((kept.positions[0], kept.score, kept.parts_at), (lane("o #").start(), 1, Some(0)));
    assert_eq!(Mistake::SpacesReadAsTilts.variant().replay(&two, 1), None);
    assert_eq!(Mistake::RowAndColumnSwapped.variant().replay(&two, 0).unwrap().parts_at, Some(0));
}

#[test]
fn every_variant_is_told_from_the_other_mistakes_and_one_stray_answer_clears_it() {
    let random = &mut seeded(1);
    let mut file = || Input::of_levels(&[(); 4].map(|()| tricky_case(random, 7, 8)), Packed::default());
    let files: Vec<_> = (0..100).map(|_| file()).collect();
    let evidence_of = |variant: Variant, files: &[Input]| {
        let mut evidence = Evidence::default();
        files.iter().for_each(|file| evidence.add(file, variant.answers(file).into_iter().map(Some)));
        evidence
    };
    assert_eq!(evidence_of(Variant::RIGHT, &files).diagnosis(), None);
    for mistake in Mistake::ALL {
        for variant in mistake.variants() {
            assert_eq!(evidence_of(variant, &files[..1]).diagnosis(), None);
            let mut evidence = evidence_of(variant, &files);
            assert_eq!(evidence.diagnosis().map(|found| found.mistake), Some(mistake), "{variant:?}");
            evidence.add(&files[0], [Some(999)]);
            assert_eq!(evidence.diagnosis(), None);
        }
    }
}

#[test]
fn repeats_of_one_case_and_answers_of_zero_are_no_evidence() {
    let diagnose = |input: &Input, claims: &[Option<usize>]| {
        let mut evidence = Evidence::default();
        evidence.add(input, claims.iter().copied());
        evidence.diagnosis()
    };
    let repeated = input(&[("o###", "W"); 20]);
    assert_eq!(diagnose(&repeated, &[Some(1); 20]), None);
    let lanes = ["o#", "o##", "o###", "o# #", "o #", "o  #", "o# ", "o## "].map(|cells| (cells, "W"));
    assert_eq!(diagnose(&input(&lanes), &[Some(0); 8]), None);
}

#[test]
fn answers_are_read_apart_from_habits() {
    for (output, habits) in [
        ("12\r\n0\r\n\r\n", &[][..]),
        ("12 0 ", &[Habit::OneLine]),
        ("120", &[Habit::RunTogether]),
        ("120請按任意鍵繼續 . . . ", &[Habit::PausePrompt, Habit::RunTogether]),
        ("12\n0\n\u{fffd}\u{fffd} . . . \r\n", &[Habit::PausePrompt]),
        ("Case #1: 12\nCase #2: 0\n", &[Habit::OtherText]),
        ("ball 1 1\n12\nball 2 3\n0\n", &[Habit::OtherText]),
    ] {
        let answers = Answers::read(output, &[12, 0]);
        assert!(answers.are(&[12, 0]) && answers.habits.iter().eq(habits), "{output:?}: {answers:?}");
    }
    for output in ["", "12", "12\n0\n0", "012\n0", "121", "12\n1\nPress any key"] {
        assert!(!Answers::read(output, &[12, 0]).are(&[12, 0]), "{output:?}");
    }
}

#[test]
fn verify_tells_right_answers_of_their_habit() {
    let verify = |answers| Sandbox::new().feed(&["verify", "a.in", "--answers", "-"], answers);
    verify("21").is(1, &["<stdin>: the answers are right, but it prints them on one line with nothing between"]);
    verify("2\n1\nPress any key to continue . . . ").is(1, &["the answers are right, but it ends with a prompt"]);
    verify("2 1").is(0, &["note: <stdin>: the answers are right, but it prints them on one line"]);
}

proptest! {
    #![proptest_config(random::config(300))]

    #[test]
    fn with_no_switch_on_the_roller_follows_the_rule(cases in vec((random::board(), random::tilts()), 1..3)) {
        let levels: Vec<_> = cases.iter().map(|(board, tilts)| Level::from(*board).recorded(tilts.clone().into())).collect();
        let input = Input::of_levels(&levels, Packed::default());
        for (index, (board, tilts)) in cases.iter().enumerate() {
            let replay = Variant::RIGHT.replay(&input, index).unwrap();
            let truth: Vec<_> = (0..=tilts.len()).map(|done| board.after(&tilts[..done]).start()).collect();
            prop_assert_eq!((replay.positions, replay.score, replay.parts_at), (truth, board.score(tilts), None));
        }
    }
}
