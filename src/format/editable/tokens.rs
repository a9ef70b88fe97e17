//! Telling the tokens of valid RON from the comments between them. The `ron` crate does the reading.

use std::{iter, ops::Range};

use ron::Deserializer;
use serde::Deserialize;

/// Where each string, word or mark stands. The last is empty, at the end of the text.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut next = Some(0);
    iter::from_fn(move || {
        let mut reader = Deserializer::from_str(&text[next?..]).ok()?;
        let rest = reader.remainder();
        let start = text.len() - rest.len();
        let length = if is_string(rest) {
            String::deserialize(&mut reader).ok()?;
            text.len() - reader.remainder().len() - start
        } else {
            let is_in_word = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '#');
            (rest.len() - rest.trim_start_matches(is_in_word).len()).max(rest.ceil_char_boundary(1))
        };
        next = (length > 0).then_some(start + length);
        Some(start..start + length)
    })
}

/// Whether `text` starts with a string, raw or not.
pub(super) fn is_string(text: &str) -> bool {
    text.strip_prefix('r').unwrap_or(text).trim_start_matches('#').starts_with('"')
}

/// Each run of comments in `text`.
pub(super) fn comments(text: &str) -> impl Iterator<Item = &str> {
    let gaps = tokens(text).scan(0, |end, token| Some(&text[std::mem::replace(end, token.end)..token.start]));
    gaps.map(str::trim).filter(|gap| !gap.is_empty())
}

/// The comments at the start of `text` that a blank line follows, with that line.
pub(super) fn comments_set_apart(text: &str) -> &str {
    let lead = &text[..tokens(text).next().map_or(0, |first| first.start)];
    let ends = lead.rmatch_indices('\n').map(|(at, _)| &lead[..=at]);
    // A blank line within a block comment leaves a beginning that does not read.
    let mut paragraphs = ends.filter(|lines| lines.lines().next_back().is_some_and(|last| last.trim().is_empty()));
    paragraphs.find(|lines| lines.contains('/') && Deserializer::from_str(lines).is_ok()).unwrap_or_default()
}

/// The start of the next line if this one holds no more than comments after `at`; otherwise `at`.
pub(super) fn past_remark(text: &str, at: usize) -> usize {
    let gap = &text[at..at + tokens(&text[at..]).next().map_or(0, |next| next.start)];
    // A block comment that goes on to the next line leaves a beginning that does not read.
    gap.find('\n').filter(|&end| Deserializer::from_str(&gap[..=end]).is_ok()).map_or(at, |end| at + end + 1)
}
