//! The items of judge text: numbers, hex digits and letters, between any separators.
//!
//! The readers return `None` and stay at the offending item; wording an error is left to the cold path.

use super::lines::{is_separator, narrow};
use crate::{format::shortened, rules::Tilt};

/// The first byte of every full-width character in UTF-8.
const FULL_WIDTH_LEAD: u8 = 0xef;

const INVALID: u64 = 1 << 63;

/// For each hex digit, its bits 8, 4, 2 and 1 at the foot of four 16-bit lanes; for other bytes, [`INVALID`].
const SPREAD_DIGITS: [u64; 256] = {
    let mut table = [INVALID; 256];
    let mut byte = 0;
    while byte < 128 {
        if let Some(digit) = (byte as u8 as char).to_digit(16) {
            let digit = digit as u64;
            table[byte] = digit >> 3 | (digit >> 2 & 1) << 16 | (digit >> 1 & 1) << 32 | (digit & 1) << 48;
        }
        byte += 1;
    }
    table
};

/// A place in the text. Between calls it rests on an item, or at the end.
#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    pub text: &'a str,
    pub at: usize,
}

impl<'a> Scanner<'a> {
    /// The byte at `at`, or 0 past the end.
    #[inline(always)]
    fn byte(&self, at: usize) -> u8 {
        self.text.as_bytes().get(at).copied().unwrap_or(0)
    }

    /// The character at `at` as an ASCII byte if it has one, and where the next begins.
    #[inline(always)]
    fn symbol(&self, at: usize) -> (u8, usize) {
        match self.byte(at) {
            FULL_WIDTH_LEAD => full_width(self.text, at),
            byte => (byte, at + 1),
        }
    }

    /// Goes to the first item at or after `from`.
    #[inline(always)]
    fn resume(&mut self, from: usize) {
        self.at = match self.text.as_bytes().get(from..from + 2) {
            Some(&[gap, next]) if is_blank(gap) && starts_item(next) => from + 1,
            Some(&[next, _]) if starts_item(next) => from,
            Some(&[b'\r', b'\n']) if starts_item(self.byte(from + 2)) => from + 2,
            _ => skip_separators(self.text, from),
        };
    }

    /// A whole number that fits a `usize`, followed by a separator or the end.
    #[inline(always)]
    pub fn number(&mut self) -> Option<usize> {
        let (mut value, mut end) = (0_usize, self.at);
        while let (digit @ b'0'..=b'9', next) = self.symbol(end) {
            value = value.checked_mul(10)?.checked_add(usize::from(digit - b'0'))?;
            end = next;
        }
        let start = self.at;
        self.resume(end);
        if end == start || (self.at == end && !self.is_done()) {
            self.at = start;
            return None;
        }
        Some(value)
    }

    /// A row and a column.
    #[inline(always)]
    pub fn pair(&mut self) -> Option<(usize, usize)> {
        // Most of a file is pairs of single digits.
        if let Some(&[row @ b'0'..=b'9', b' ', column @ b'0'..=b'9', b'\n', b'0'..=b'9']) =
            self.text.as_bytes().get(self.at..self.at + 5)
        {
            self.at += 4;
            return Some((usize::from(row - b'0'), usize::from(column - b'0')));
        }
        Some((self.number()?, self.number()?))
    }

    /// The next `count` symbols, each with the one blank after it, if that is how they are laid out.
    /// Most files are, and then there is nothing to branch on between symbols.
    #[inline(always)]
    pub fn spaced(&self, count: usize) -> Option<(&'a [[u8; 2]], Self)> {
        let bytes = self.text.as_bytes()[self.at..].as_chunks::<2>().0.get(..count)?;
        let rest = Self { at: self.at + 2 * count, ..*self };
        (bytes.iter().fold(true, |all, &[_, gap]| all & is_blank(gap)) && starts_item(self.byte(rest.at)))
            .then_some((bytes, rest))
    }

    /// A grid of hex digits: for the bits 8, 4, 2 and 1, the columns of each row that have it.
    /// On failure, the row that is at fault.
    #[inline(always)]
    pub fn grid(&mut self, side: usize) -> Result<[[u16; 16]; 4], usize> {
        let mut rows = [0; 16];
        if let Some((digits, rest)) = self.spaced(side * side) {
            let mut all = 0;
            for (lanes, digits) in rows.iter_mut().zip(digits.chunks_exact(side)) {
                for &[digit, _] in digits.iter().rev() {
                    *lanes = *lanes * 2 + (SPREAD_DIGITS[usize::from(digit)] & !INVALID);
                    all |= SPREAD_DIGITS[usize::from(digit)];
                }
            }
            if all & INVALID == 0 {
                *self = rest;
                return Ok(planes(&rows));
            }
        }
        for (row, lanes) in rows.iter_mut().enumerate().take(side) {
            *lanes = (0..side).try_fold(0, |lanes, column| Some(lanes | self.digit()? << column)).ok_or(row)?;
        }
        Ok(planes(&rows))
    }

    /// One hex digit, with its bits spread as in [`SPREAD_DIGITS`].
    #[inline(always)]
    pub fn digit(&mut self) -> Option<u64> {
        let (digit, next) = self.symbol(self.at);
        let spread = Some(SPREAD_DIGITS[usize::from(digit)]).filter(|&spread| spread != INVALID)?;
        self.resume(next);
        Some(spread)
    }

    #[inline(always)]
    pub fn tilt(&mut self) -> Option<Tilt> {
        let (letter, next) = self.symbol(self.at);
        let tilt = Tilt::from_letter(letter.into())?;
        self.resume(next);
        Some(tilt)
    }

    #[inline(always)]
    pub fn is_done(&self) -> bool {
        self.at == self.text.len()
    }

    /// Whether this is a digit that touches the item before it.
    #[inline]
    pub fn is_glued_digit(&self) -> bool {
        let touches = || !self.text[..self.at].ends_with(is_separator);
        self.byte(self.at - 1) > b' ' && self.symbol(self.at).0.is_ascii_digit() && touches()
    }

    /// The text from here to the next separator.
    pub fn word(&self) -> &'a str {
        self.text[self.at..].split(is_separator).next().unwrap_or_default()
    }

    /// [`Self::word`] as a message quotes it.
    pub fn quoted(&self) -> String {
        format!("`{}`", shortened(self.word(), 24))
    }
}

#[inline(always)]
fn planes(rows: &[u64; 16]) -> [[u16; 16]; 4] {
    let mut planes = [[0; 16]; 4];
    for (plane, shift) in planes.iter_mut().zip([0, 16, 32, 48]) {
        for (columns, lanes) in plane.iter_mut().zip(rows) {
            *columns = (lanes >> shift) as u16;
        }
    }
    planes
}

#[inline(always)]
fn is_blank(byte: u8) -> bool {
    (byte == b' ') | (byte == b'\n')
}

/// True only for bytes that are certainly not part of a separator.
#[inline(always)]
fn starts_item(byte: u8) -> bool {
    (b'0'..=b'z').contains(&byte) && byte != b';'
}

#[cold]
fn full_width(text: &str, at: usize) -> (u8, usize) {
    let c = text[at..].chars().next().unwrap_or_default();
    (u8::try_from(narrow(c)).unwrap_or(FULL_WIDTH_LEAD), at + c.len_utf8())
}

fn skip_separators(text: &str, from: usize) -> usize {
    text.len() - text[from..].trim_start_matches(is_separator).len()
}
