//! Is a file legal judge data that a plain program can read, item by item or line by line?

mod lines;

use std::ops::{Range, RangeInclusive};

use self::lines::{Shape, wrong_line};
use crate::format::{
    Diagnostic, Fault, Format, Source, counted,
    judge::{self, Case, Layout, lines::is_separator},
};

/// The judge's limits on the number of cases T.
pub const CASES: RangeInclusive<usize> = 1..=100;
/// The judge's limits on the board size S.
pub const SIZE: RangeInclusive<usize> = 1..=10;
/// The judge's limits on the number of tilts Q.
pub const TILTS: RangeInclusive<usize> = 1..=30;

/// Characters that we read and a plain reader trips over: how to spot one, and what to call it.
const TRAPS: [(fn(char) -> bool, &str); 4] = [
    (|c| c.is_ascii_control() && !matches!(c, '\t' | '\n' | '\r'), "a control character"),
    (|c| !c.is_ascii(), "a character that is not ASCII"),
    (|c| c.is_ascii_punctuation() && is_separator(c), "a comma or semicolon between items"),
    (|c| c.is_ascii_lowercase(), "a lower-case letter"),
];

/// What [`check`] found in a readable file.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// The number of cases.
    pub cases: usize,
    /// The wall-bit order and spacing.
    pub layout: Layout,
    /// Each kind of layout that would break a plain reader, at its first place. `convert` mends these.
    pub traps: Vec<Fault>,
    /// The fault in the number of cases, if it has one.
    count: Option<Fault>,
    shapes: Vec<Shape>,
}

impl Findings {
    /// Each of the judge's limits that is broken.
    pub fn limits(&self) -> impl Iterator<Item = Fault> {
        let cases = self.shapes.iter().zip(1..);
        let of_cases = cases.flat_map(|(shape, case)| shape.broken_limits().map(move |fault| fault.in_case(case)));
        self.count.clone().into_iter().chain(of_cases)
    }
}

/// Holds `source` to the judge's limits, to plain ASCII and to the statement's lines.
pub fn check(source: &Source) -> Result<Findings, Diagnostic> {
    check_each(source, |_| {})
}

/// As [`check`], showing each case of judge text to `visit`, which saves reading the file again.
pub fn check_each(source: &Source, mut visit: impl FnMut(&Case)) -> Result<Findings, Diagnostic> {
    let mut found = Findings::default();
    if source.format() == Format::Ron || source.is_diagrams() {
        source.for_each_level(|_| found.cases += 1)?;
        let kind = if source.format() == Format::Ron { "RON" } else { "a board diagram" };
        found.traps.push(Fault::new(0, format!("this is {kind}, not judge text")));
        return Ok(found);
    }
    let mut shapes = Vec::new();
    let reading = judge::read(source, |case| {
        visit(&case);
        shapes.push(Shape::of(&case));
    })?;
    found.cases = shapes.len();
    found.layout = reading.layout;
    let body = reading.body;
    found.count = outside(body.start, "the number of cases T", found.cases, CASES);
    found.traps = traps(source, body.clone());
    let touching = shapes.iter().find(|shape| !source.text()[..shape.start()].ends_with(is_separator));
    found.traps.extend(touching.map(|shape| trap(shape.start(), "a header that touches the tilts before it")));
    found.traps.extend(wrong_line(&source.text()[..body.end], body.start, &shapes, found.layout));
    found.traps.sort_by_key(|fault| fault.offset);
    for fault in found.traps.iter_mut().filter(|fault| fault.offset < body.end) {
        fault.case = Some(shapes.partition_point(|shape| shape.start() <= fault.offset)).filter(|&case| case > 0);
    }
    Ok(Findings { shapes, ..found })
}

fn outside(offset: usize, name: &str, value: usize, limits: RangeInclusive<usize>) -> Option<Fault> {
    let cause = || format!("{name} is {value}; the judge allows {} to {}", limits.start(), limits.end());
    (!limits.contains(&value)).then(|| Fault::new(offset, cause()))
}

fn trap(offset: usize, what: &str) -> Fault {
    Fault::new(offset, format!("{what} would break a plain reader"))
}

/// Whether `byte` is one that legal data is made of.
fn is_plain(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'A'..=b'Z' | b' ' | b'\r' | b'\n')
}

fn traps(source: &Source, Range { start: body, end }: Range<usize>) -> Vec<Fault> {
    let (heading, items) = source.text()[..end].split_at(body);
    let mut traps = Vec::from_iter((end < source.text().len()).then(|| trap(end, "the text after the last case")));
    if source.has_byte_order_mark() {
        traps.push(trap(0, "the byte-order mark (UTF-8 or UTF-16)"));
    }
    traps
        .extend(heading.find(|c: char| !(c.is_ascii() && c.is_whitespace())).map(|offset| trap(offset, "the heading")));
    // `grade` checks every test, and nearly all have nothing to find.
    if items.bytes().all(is_plain) {
        return traps;
    }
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
