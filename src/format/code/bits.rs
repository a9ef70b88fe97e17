//! Bits as letters and digits, five to each.

/// No 0, 1, 8 or 9 to take for a letter, no upper case to lose, and nothing that Markdown or a link would eat.
const ALPHABET: &[u8; 32] = b"abcdefghijklmnopqrstuvwxyz234567";

pub(super) fn value_of(letter: char) -> Option<u8> {
    ALPHABET.iter().position(|&own| char::from(own) == letter.to_ascii_lowercase()).map(|value| value as u8)
}

pub(super) fn spelled(values: &[u8]) -> String {
    values.iter().map(|&value| char::from(ALPHABET[usize::from(value)])).collect()
}

/// The most significant bit of everything comes first.
#[derive(Default)]
pub(super) struct Writer {
    pub values: Vec<u8>,
    length: usize,
}

impl Writer {
    pub fn bit(&mut self, is_set: bool) {
        self.values.resize(self.length / 5 + 1, 0);
        self.values[self.length / 5] |= u8::from(is_set) << (4 - self.length % 5);
        self.length += 1;
    }

    pub fn bits(&mut self, value: u64, width: u32) {
        (0..width).rev().for_each(|shift| self.bit(value >> shift & 1 == 1));
    }

    /// Seven bits at a time, the lowest first, each followed by whether there are more.
    pub fn number(&mut self, mut value: u64) {
        loop {
            self.bits(value, 7);
            value >>= 7;
            self.bit(value > 0);
            if value == 0 {
                return;
            }
        }
    }

    /// Whether there is any, then its length and its UTF-8.
    pub fn text(&mut self, text: &str) {
        self.bit(!text.is_empty());
        if !text.is_empty() {
            self.number(text.len() as u64);
            text.bytes().for_each(|byte| self.bits(byte.into(), 8));
        }
    }

    /// Fills the last letter with zeros.
    pub fn pad(&mut self) {
        self.length = self.values.len() * 5;
    }
}

/// Each method gives none if the letters run out.
pub(super) struct Reader<I> {
    source: I,
    pub values: Vec<u8>,
    place: usize,
}

impl<I: Iterator<Item = u8>> Reader<I> {
    pub fn new(source: I) -> Self {
        Self { source, values: Vec::new(), place: 0 }
    }

    pub fn bit(&mut self) -> Option<bool> {
        if self.place == self.values.len() * 5 {
            self.values.push(self.source.next()?);
        }
        let is_set = self.values[self.place / 5] >> (4 - self.place % 5) & 1 == 1;
        self.place += 1;
        Some(is_set)
    }

    pub fn bits(&mut self, width: u32) -> Option<u64> {
        (0..width).try_fold(0, |value, _| Some(value << 1 | u64::from(self.bit()?)))
    }

    pub fn number(&mut self) -> Option<u64> {
        let mut value = 0;
        for shift in (0..64).step_by(7) {
            value |= self.bits(7)? << shift;
            if !self.bit()? {
                return Some(value);
            }
        }
        None
    }

    pub fn text(&mut self) -> Option<String> {
        let length = if self.bit()? { self.number()? } else { 0 };
        String::from_utf8((0..length).map(|_| Some(self.bits(8)? as u8)).collect::<Option<_>>()?).ok()
    }

    pub fn skip_padding(&mut self) {
        self.place = self.values.len() * 5;
    }
}
