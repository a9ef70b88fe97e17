//! Finding the real cause once reading has failed, which is often before the place where it stopped.

use super::{
    WallOrder,
    case::{Body, Header},
    lines::{is_separator, narrow},
    scanner::Scanner,
};
use crate::{
    format::{Fault, counted},
    rules::Maze,
};

/// Why no line starts with a digit.
#[cold]
pub(super) fn no_body(text: &str) -> Fault {
    let cause = if text.trim().is_empty() {
        "the file is empty; judge text starts with the number of cases"
    } else {
        "no line starts with a digit; judge text starts with the number of cases"
    };
    Fault::new(0, cause)
}

/// A first line of five numbers is a case that lacks the count before it, and a line of words ends the cases.
#[cold]
pub(super) fn header(start: Scanner, body: usize, fault: Fault, (case, count): (usize, usize)) -> Fault {
    let promise = format!("the file promises {}", counted(count, "case"));
    if items_on_first_line(&start.text[body..]) == 5 {
        Fault::new(body, "the number of cases T is missing before this header").in_case(1)
    } else if start.is_done() {
        start.fault(format!("{promise}, but ends after {}", case - 1))
    } else if fault.offset == start.at && start.starts_words() {
        start.fault(format!("{promise}, but has only {} before {}", case - 1, start.quoted()))
    } else {
        fault.in_case(case)
    }
}

fn items_on_first_line(text: &str) -> usize {
    text.split(['\n', '\r']).next().unwrap_or_default().split(is_separator).filter(|item| !item.is_empty()).count()
}

/// A grid line of the wrong length shifts every item after it, so it takes the blame for a later fault.
#[cold]
pub(super) fn grid_line(text: &str, header: &Header, fault: Fault) -> Fault {
    let is_stray = |line: &Fault| {
        let rest = text.get(line.offset..=fault.offset);
        fault.offset < line.offset
            || rest.is_some_and(|rest| {
                !rest.contains(['\n', '\r']) && rest.ends_with(|c: char| !narrow(c).is_ascii_hexdigit())
            })
    };
    wrong_line(text, header).filter(|line| !is_stray(line)).unwrap_or(fault)
}

/// The first grid line of the wrong length, if the grid is laid out a row to a line at all.
fn wrong_line(text: &str, header: &Header) -> Option<Fault> {
    let side = header.size.rows();
    let lines: Vec<_> = (text[header.grid..].split(['\n', '\r']))
        .map(|line| line.trim_start_matches(is_separator))
        .filter(|line| !line.is_empty())
        .take(side)
        .map(|line| (line, line.chars().filter(|&c| !is_separator(c)).count()))
        .collect();
    let right = lines.iter().filter(|&&(_, digits)| digits == side).count();
    if right * 2 < side || lines[0].1 >= side * side {
        return None;
    }
    let (&(line, digits), row) = lines.iter().zip(1..).find(|&(&(_, digits), _)| digits != side)?;
    let line_at = |offset: usize| text[..offset].rfind(['\n', '\r']).map_or(0, |end| end + 1);
    if row == 1 && line_at(header.grid) == line_at(header.offsets[4]) {
        let numbers = counted(items_on_first_line(&text[header.offsets[0]..]), "number");
        return Some(Fault::new(header.offsets[0], format!("the header has {numbers}, but needs five: S N M K Q")));
    }
    let (length, digits) = (if digits < side { "short" } else { "long" }, counted(digits, "digit"));
    let cause = format!("row {row} of the grid is too {length}: it has {digits}, but the board size is {side}");
    Some(Fault::new(line.as_ptr().addr() - text.as_ptr().addr(), cause))
}

/// No order fits the file: the first fault under the order that fits best.
#[cold]
pub(super) fn walls(first_case: Scanner, failed: &Header, case: usize) -> Fault {
    let text = first_case.text;
    if let Some(fault) = wrong_line(text, failed) {
        return fault.in_case(case);
    }
    // A few cases past the failure settle the vote; a long file need not be read to its end.
    let cases = || readable_cases(first_case).take(case + 100);
    let mut votes: Vec<_> = WallOrder::all().map(|order| (order, 0)).collect();
    for (header, body) in cases() {
        for (order, faults) in &mut votes {
            *faults += Maze::faults(header.size, order.walls(&body.bits)).take(64).count();
        }
    }
    let order = votes.into_iter().min_by_key(|&(_, faults)| faults).unwrap_or_default().0;
    let first_fault = cases().zip(1..).find_map(|((header, body), case)| {
        let fault = Maze::faults(header.size, order.walls(&body.bits)).min_by_key(|fault| fault.cell)?;
        let mut digit = Scanner { text, at: header.grid };
        for _ in 0..fault.cell.row() * header.size.columns() + fault.cell.column() {
            digit.digit();
        }
        Some(Fault::new(digit.at, format!("{fault} (reading the bits as {})", order.legend())).in_case(case))
    });
    first_fault.expect("every order failed on one of these cases")
}

fn readable_cases(mut scanner: Scanner) -> impl Iterator<Item = (Header, Body)> {
    std::iter::from_fn(move || {
        let header = scanner.header().ok()?;
        let body = scanner.body(&header).ok()?;
        Some((header, body))
    })
}
