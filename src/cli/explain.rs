//! Telling a program's author what went wrong, in the same words for `stress`, `grade` and `verify`.

use std::collections::BTreeSet;

use crate::{
    format::{Level, answers::Claim, counted, shortened},
    judge::{
        habits::Habit,
        mistakes::{Diagnosis, Input, Replay},
        program::Failure,
        verify::Verdict,
    },
    rules::Tilts,
};

/// The most lines of a program's or a compiler's text that are shown, and the most characters of each.
const MOST_LINES: usize = 60;
const MOST_COLUMNS: usize = 160;

pub(super) fn wrong_answer(Verdict { case, score, claim, .. }: &Verdict) -> String {
    match (claim, score) {
        (Some(claim), Some(score)) => format!("case {case}: claimed {claim}, but the true score is {score}"),
        (None, Some(score)) => format!("case {case}: the answer is missing; the true score is {score}"),
        (Some(claim), None) => format!("extra answer {claim} after the last of {}", counted(case - 1, "case")),
        (None, None) => unreachable!("a verdict has a case or a claim"),
    }
}

pub(super) fn failure(failure: &Failure) -> String {
    match failure {
        Failure::WrongAnswer(verdict) => format!("Wrong answer: {}.", wrong_answer(verdict)),
        Failure::Crash(status) => format!("Crash: {status}."),
        Failure::TimeOut => "Time-out: the program did not end, and was stopped.".into(),
        Failure::Flood => "Too much output: the program kept writing, and was stopped.".into(),
    }
}

/// The case that was answered wrongly, from 1, with the score that was claimed.
pub(super) fn failing_case(failure: &Failure) -> Option<(usize, Option<usize>)> {
    match failure {
        Failure::WrongAnswer(Verdict { case, score: Some(_), claim, .. }) => {
            Some((*case, claim.as_ref().and_then(Claim::score)))
        }
        _ => None,
    }
}

pub(super) fn habits(habits: &BTreeSet<Habit>) -> String {
    Vec::from_iter(habits.iter().map(Habit::to_string)).join("; and ")
}

pub(super) fn right_but(found: &BTreeSet<Habit>) -> String {
    format!("the answers are right, but {}", habits(found))
}

/// A line on the habits of a program that has other faults too, if it has any.
pub(super) fn also(found: &BTreeSet<Habit>) -> String {
    if found.is_empty() { String::new() } else { format!("Apart from its answers: {}.\n", habits(found)) }
}

/// The mistake, its advice, and where it first shows in the example's `input`.
pub(super) fn mistake(diagnosis: Diagnosis, input: &Input, file: Option<&str>) -> String {
    let Diagnosis { mistake, variant, example: (_, index) } = diagnosis;
    let place = format!("case {}{}", index + 1, file.map(|file| format!(" of {file}")).unwrap_or_default());
    let letter = |tilt: usize| input.level(index).map(|case| case.tilts()[tilt - 1].to_string()).unwrap_or_default();
    let shows = match variant.replay(input, index) {
        Some(Replay { parts_at: Some(0), .. }) => "the board is wrong before the first tilt".into(),
        Some(Replay { parts_at: Some(tilt), .. }) => {
            format!("it first changes the board at tilt {tilt} ({})", letter(tilt))
        }
        _ => "the boards are right, and only the count is wrong".into(),
    };
    format!("Mistake: {mistake}. {}\nIn {place}, {shows}.", mistake.advice())
}

/// A failing case: its board and tilts, then any `errors` of the program beside the true boards.
pub(super) fn case(level: &Level, errors: &str) -> String {
    let mut text = format!("{}\nTilts: {}\n", level.board, Tilts::from(level.tilts().to_vec()));
    if errors.trim().is_empty() {
        return text;
    }
    let lines: Vec<_> = errors.trim_end().lines().collect();
    let last = &lines[lines.len().saturating_sub(MOST_LINES)..];
    let title = if last.len() < lines.len() { "The end of its standard error" } else { "Its standard error" };
    let theirs: Vec<_> = [title.into()].into_iter().chain(last.iter().map(|line| quoted_line(line))).collect();
    let ours = true_boards(level);
    let width = ours.iter().map(String::len).max().unwrap_or(0);
    for row in 0..ours.len().max(theirs.len()) {
        let [left, right] = [&ours, &theirs].map(|lines| lines.get(row).map_or("", String::as_str));
        text += &format!("\n{}", format!("{left:width$}    {right}").trim_end());
    }
    text + "\n"
}

/// The lines of the board after each tilt, for as many tilts as fit.
fn true_boards(level: &Level) -> Vec<String> {
    let (mut lines, tilts) = (vec!["The true boards".to_owned()], level.tilts());
    for done in 1..=tilts.len() {
        if lines.len() > MOST_LINES {
            lines.push(format!("and {}", counted(tilts.len() + 1 - done, "more tilt")));
            break;
        }
        let board = level.board.after(&tilts[..done]);
        lines.push(format!("Tilt {done} ({}), score {}", tilts[done - 1], level.board.score_at(&board.start())));
        lines.extend(Vec::from(board));
    }
    lines
}

/// The start of a compiler's messages, since later ones mostly follow from the first.
pub(super) fn first_lines(messages: &str) -> String {
    messages.lines().take(MOST_LINES / 3).map(|line| format!("  {}\n", quoted_line(line))).collect()
}

fn quoted_line(line: &str) -> String {
    format!("| {}", shortened(line, MOST_COLUMNS))
}
