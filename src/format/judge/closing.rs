//! What follows the last case: a fence, a Ctrl-Z, or a heading with the sample's output under it.

use std::ops::Range;

use super::{
    WallOrder,
    lines::{CTRL_Z, ends_between_lines, filled_lines, is_data, is_number, words},
    scanner::Scanner,
};
use crate::{
    format::{Fault, counted},
    rules::Maze,
};

/// Checks that the text from `rest` on holds no case, and finds the lines of answers in it.
#[cold]
pub(super) fn answers(rest: Scanner, cases: usize) -> Result<Option<Range<usize>>, Fault> {
    let promise = format!("the file promises {}", counted(cases, "case"));
    // A case that is short of tilts takes them from the start of "Sample Output".
    let word = rest.text[..rest.at].trim_end_matches(char::is_alphabetic).len();
    if word < rest.at && !rest.starts_words() && (Scanner { at: word, ..rest }).starts_words() {
        return Err(Fault::new(word, "too few tilts before this line").in_case(cases));
    }
    if !rest.starts_words() {
        return Err(rest.fault(format!("{promise}, but more follows: {}", rest.quoted())));
    }
    let lines = || filled_lines(&rest.text[rest.at..]).map(|(offset, line)| (rest.at + offset, line));
    // Answers stand one to a line, or all on one. Anything else is a case, even if it has a slip in it.
    let data = || lines().filter(|(_, line)| is_data(line));
    let row = data().find(|(_, line)| words(line).nth(1).is_some()).filter(|_| data().nth(1).is_some());
    if let Some(offset) = row.map(|(offset, _)| offset).or_else(|| first_case(rest)) {
        let cause = format!("{promise}, but another follows the line with {}; give it its own file", rest.quoted());
        return Err(Fault::new(offset, cause));
    }
    let is_answers = |(_, line): &(usize, &str)| is_data(line) && words(line).all(is_number);
    let answers = lines().skip_while(|line| !is_answers(line)).take_while(is_answers);
    Ok(answers.map(|(offset, line)| offset..offset + line.len()).reduce(|first, last| first.start..last.end))
}

/// The first item at which a whole case can be read, however it is laid out.
fn first_case(rest: Scanner) -> Option<usize> {
    let is_case = |mut scanner: Scanner| {
        let header = scanner.header().ok()?;
        let body = scanner.body(&header).ok()?;
        WallOrder::all().find_map(|order| Maze::from_walls(header.size, order.walls(&body.bits)))
    };
    let numbers = words(&rest.text[rest.at..]).filter(|word| is_number(word));
    let mut offsets = numbers.map(|word| word.as_ptr().addr() - rest.text.as_ptr().addr());
    offsets.find(|&at| is_case(Scanner { at, ..rest }).is_some())
}

impl Scanner<'_> {
    /// Whether the cases end here, at a Ctrl-Z or at a line that is not data.
    #[cold]
    pub(super) fn starts_words(self) -> bool {
        let (before, rest) = self.text.split_at(self.at);
        let is_words = || filled_lines(rest).next().is_some_and(|(_, line)| !is_data(line));
        rest.starts_with(CTRL_Z) || (ends_between_lines(before) && is_words())
    }
}
