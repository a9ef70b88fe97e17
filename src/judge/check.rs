//! Is a file legal judge data that a plain `scanf` program can read?

use std::ops::RangeInclusive;

use crate::format::{
    Diagnostic, Fault, Format, Source, counted,
    judge::{self, Case, Layout},
    ron,
};

/// The judge's limits on the number of cases T.
pub const CASES: RangeInclusive<usize> = 1..=100;
/// The judge's limits on the board size S.
pub const SIZE: RangeInclusive<usize> = 1..=10;
/// The judge's limits on the number of tilts Q.
pub const TILTS: RangeInclusive<usize> = 1..=30;

/// Characters that we read and a plain reader trips over: how to spot one, and what to call it.
const TRAPS: [(fn(char) -> bool, &str); 3] = [
    (|c| !c.is_ascii(), "a character that is not ASCII"),
    (|c| c.is_ascii_punctuation() && judge::is_separator(c), "a comma or semicolon between items"),
    (|c| c.is_ascii_lowercase(), "a lower-case letter"),
];

/// What [`check`] found in a readable file.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// The number of cases.
    pub cases: usize,
    /// The wall-bit order and spacing.
    pub layout: Layout,
    /// Each of the judge's limits that is broken.
    pub limits: Vec<Fault>,
    /// Each kind of layout that would break a plain reader, at its first place. `convert` mends these.
    pub traps: Vec<Fault>,
}

/// Holds `source` to the judge's limits and to plain ASCII.
pub fn check(source: &Source) -> Result<Findings, Diagnostic> {
    let mut found = Findings::default();
    if source.format() == Format::Ron {
        found.cases = ron::read(source)?.levels.len();
        found.traps.push(Fault::new(0, "this is RON, not judge text"));
        return Ok(found);
    }
    let (mut case_starts, mut uneven, mut is_packed) = (Vec::new(), None, None);
    found.layout = judge::read(source, |case| {
        case_starts.push(case.header[0]);
        uneven = uneven.take().or_else(|| uneven_spacing(source.text(), &case, &mut is_packed));
        let size = outside(case.header[0], "the board size S", case.board.size().rows(), SIZE);
        let tilts = outside(case.header[4], "the number of tilts Q", case.tilts.len(), TILTS);
        found.limits.extend(size.into_iter().chain(tilts).map(|fault| fault.in_case(case_starts.len())));
    })?;
    found.cases = case_starts.len();
    let body = judge::body_start(source.text()).unwrap_or(0);
    found.limits.splice(0..0, outside(body, "the number of cases T", found.cases, CASES));
    found.traps = traps(source, body);
    found.traps.extend(uneven);
    found.traps.sort_by_key(|fault| fault.offset);
    for fault in &mut found.traps {
        fault.case = Some(case_starts.partition_point(|&start| start <= fault.offset)).filter(|&case| case > 0);
    }
    Ok(found)
}

fn outside(offset: usize, name: &str, value: usize, limits: RangeInclusive<usize>) -> Option<Fault> {
    let cause = || format!("{name} is {value}; the judge allows {} to {}", limits.start(), limits.end());
    (!limits.contains(&value)).then(|| Fault::new(offset, cause()))
}

fn trap(offset: usize, what: &str) -> Fault {
    Fault::new(offset, format!("{what} would break a plain reader"))
}

/// A plain reader takes every digit alone or every row whole, and needs a gap before a header.
fn uneven_spacing(text: &str, case: &Case, is_packed: &mut Option<bool>) -> Option<Fault> {
    if !text[..case.header[0]].ends_with(judge::is_separator) {
        return Some(trap(case.header[0], "a header that touches the tilts before it"));
    }
    let side = case.board.size().rows();
    let mut words =
        text[case.header[4]..].split(judge::is_separator).filter(|word| !word.is_empty()).skip(1).peekable();
    let is_packed = side > 1 && *is_packed.get_or_insert(words.peek()?.len() > 1);
    let length = if is_packed { side } else { 1 };
    let odd = words.take(side * side / length).find(|word| word.len() != length)?;
    Some(trap(odd.as_ptr().addr() - text.as_ptr().addr(), "spacing that differs from the rest of the grids"))
}

fn traps(source: &Source, body: usize) -> Vec<Fault> {
    let (heading, items) = source.text().split_at(body);
    let mut traps = Vec::new();
    if source.has_byte_order_mark() {
        traps.push(trap(0, "the byte-order mark (UTF-8 or UTF-16)"));
    }
    traps
        .extend(heading.find(|c: char| !(c.is_ascii() && c.is_whitespace())).map(|offset| trap(offset, "the heading")));
    for (is_trap, what) in TRAPS {
        let mut places = items.match_indices(is_trap);
        if let Some((offset, _)) = places.next() {
            let mut fault = trap(body + offset, what);
            if let more @ 1.. = places.count() {
                fault.cause += &format!(" (and in {})", counted(more, "later place"));
            }
            traps.push(fault);
        }
    }
    traps
}
