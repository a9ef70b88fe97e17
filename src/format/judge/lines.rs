//! Telling lines of data from the words around them, in text that was copied from a page or a chat.

use crate::rules::Tilt;

/// The end-of-file mark that DOS programs write.
pub(crate) const CTRL_Z: char = '\x1a';

/// Whether `c` may stand between items. Pages and chats leave the invisible ones.
pub(crate) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(narrow(c), ',' | ';' | '、' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// The ASCII character for a full-width one, as East Asian keyboards type them; any other as it is.
pub(crate) fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from(b'!' + (c as u32 - '！' as u32) as u8),
        _ => c,
    }
}

/// The items of `text`.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| is_separator(c) || c == CTRL_Z).filter(|word| !word.is_empty())
}

/// Each line that is not blank, from its first item, with the offset of that.
pub(crate) fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.split(['\n', '\r']).map(|line| line.trim_start_matches(is_separator));
    lines.filter(|line| !line.is_empty()).map(move |line| (line.as_ptr().addr() - text.as_ptr().addr(), line))
}

/// Whether only separators stand between the end of `before` and the start of its last line.
pub(crate) fn ends_between_lines(before: &str) -> bool {
    before[before.trim_end_matches(is_separator).len()..].contains(['\n', '\r'])
}

pub(crate) fn is_digit(c: char) -> bool {
    narrow(c).is_ascii_digit()
}

pub(crate) fn is_number(word: &str) -> bool {
    word.chars().all(is_digit)
}

pub(crate) fn is_tilts(word: &str) -> bool {
    word.chars().all(|letter| Tilt::from_letter(narrow(letter)).is_some())
}

/// Whether `line` has items, and only such as a case has.
pub(crate) fn is_data(line: &str) -> bool {
    let mut words = words(line).peekable();
    words.peek().is_some() && words.all(|word| is_tilts(word) || word.chars().all(|c| narrow(c).is_ascii_hexdigit()))
}

/// The offset of the number of cases. What comes before is a heading.
pub(crate) fn body_start(text: &str) -> Option<usize> {
    let mut numbered = filled_lines(text).filter(|(_, line)| line.starts_with(is_digit)).peekable();
    let first = *numbered.peek()?;
    // A year or a date may start a heading. After four numbers, a word is more likely a slip in a case.
    Some(numbered.find(|(_, line)| words(line).take(4).all(is_number)).unwrap_or(first).0)
}
