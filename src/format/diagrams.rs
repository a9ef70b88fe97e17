//! Bare board diagrams, as `stress` and `trace` print them. Each is a level, and a line below may give its tilts.

use super::{
    Diagnostic, Fault, Level, Pack, Recording, Source,
    judge::lines::{CTRL_Z, filled_lines, is_number, is_separator, is_tilts, narrow, words},
    ron,
};
use crate::rules::{Board, Tilts};

/// Far more than any board has, blank ones included. Lines take many times the memory of their text.
pub(super) const MOST_LINES: usize = 10_000;
pub(super) const TOO_MANY_LINES: &str = "the board has too many lines; boards are 1 × 1 to 16 × 16";

/// A line with its offset in the file.
type Line<'a> = (usize, &'a str);

impl Source {
    /// Whether this is board diagrams. One in the heading of judge text is only a figure.
    pub fn is_diagrams(&self) -> bool {
        !has_case_header(self.text()) && filled_lines(self.text()).any(|(_, line)| is_border(line))
    }
}

/// A case starts with five numbers, so a large judge file is not searched.
pub(super) fn has_case_header(text: &str) -> bool {
    let mut numbers = 0;
    words(text).any(|word| {
        numbers = if is_number(word) { numbers + 1 } else { 0 };
        numbers == 5
    })
}

fn is_border(line: &str) -> bool {
    line.chars().map(narrow).take(5).eq("+---+".chars())
}

/// Hands each level to `visit`, and each line that belongs to none to `other`.
pub(super) fn read<'a>(
    source: &'a Source,
    mut visit: impl FnMut(Level),
    mut other: impl FnMut(&'a str),
) -> Result<(), Diagnostic> {
    let mut case = 0;
    let mut lines = filled_lines(source.text().trim_end_matches(CTRL_Z)).peekable();
    while let Some(first) = lines.next() {
        if !first.1.starts_with(|c| matches!(narrow(c), '+' | '|')) {
            other(first.1);
            continue;
        }
        let mut diagram = vec![first];
        case += 1;
        // Two lines of walls in a row are the end of one board and the start of the next.
        while let Some(line) = lines.next_if(|(_, line)| match line.chars().next().map(narrow) {
            Some('+') => diagram.len() % 2 == 0 || !is_border(line),
            next => next == Some('|'),
        }) {
            if diagram.len() == MOST_LINES {
                return Err(source.locate(Fault::new(first.0, TOO_MANY_LINES).in_case(case)));
            }
            diagram.push(line);
        }
        lines.next_if(|(_, line)| line.starts_with("```")).into_iter().for_each(|(_, fence)| other(fence));
        let tilts = lines.next_if(|(_, line)| letters(line).is_some());
        visit(level(&diagram, tilts).map_err(|fault| source.locate(fault.in_case(case)))?);
    }
    Ok(())
}

/// The same levels as RON, which can hold whatever an edit adds. The other lines become its comments.
pub(super) fn as_ron(source: &Source) -> Result<Source, Diagnostic> {
    if let Some(offset) = source.first_damage() {
        return Err(source.locate(Fault::new(offset, "this is not UTF-8 text; save the file as UTF-8 to edit it")));
    }
    let (mut levels, mut comments) = (Vec::new(), String::new());
    read(source, |level| levels.push(level), |line| comments.extend(["// ", line, "\n"]))?;
    Ok(Source::new(source.name(), comments + &ron::write(&Pack { title: String::new(), levels })))
}

/// The part of `line` that gives tilts: what follows `Tilts:`, or letters alone after any other label or none.
fn letters(line: &str) -> Option<&str> {
    let (label, letters) = line.split_once([':', '：']).unwrap_or(("", line));
    let is_letters = words(letters).next().is_some() && words(letters).all(is_tilts);
    (is_letters || label.eq_ignore_ascii_case("tilts")).then_some(letters)
}

fn level(diagram: &[Line], tilts: Option<Line>) -> Result<Level, Fault> {
    let drawn: Vec<_> = diagram.iter().map(|(_, line)| plain(line)).collect();
    let board = Board::from_lines(drawn.iter().map(String::as_str))
        .map_err(|error| fault_in(diagram[error.line], error.offset, error.cause))?;
    let Some((offset, line)) = tilts else { return Ok(board.into()) };
    let letters = letters(line).unwrap_or_default();
    let place = (offset + line.len() - letters.len(), letters);
    let tilts = plain(letters).parse::<Tilts>().map_err(|error| fault_in(place, error.offset, error.to_string()))?;
    Ok(Level { recording: (!tilts.is_empty()).then_some(Recording { tilts, score: None }), ..board.into() })
}

/// `line` with ordinary spaces and letters, character for character.
fn plain(line: &str) -> String {
    line.chars().map(|c| if is_separator(c) { ' ' } else { narrow(c) }).collect()
}

/// A fault at a byte of the [`plain`] line, all ASCII up to there.
fn fault_in((offset, line): Line, within: usize, cause: String) -> Fault {
    Fault::new(offset + line.char_indices().nth(within).map_or(line.len(), |(at, _)| at), cause)
}
