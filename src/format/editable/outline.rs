//! Cutting a valid file into a head, a passage for each level, and a tail.
//!
//! Any passages, in any order, make a valid file between that head and that tail.

use std::{ops::Range, sync::Arc};

use super::tokens::{is_string, past_remark, tokens};
use crate::format::{Diagnostic, Source, judge};

/// The text around a file's levels.
#[derive(Debug)]
pub(super) struct Outline {
    /// The head and the tail.
    parts: [String; 2],
    /// Which of them has the title or the number of cases, and where. Empty where a title is yet to go.
    label: (usize, Range<usize>),
    pub line_end: &'static str,
}

impl Outline {
    /// Hands each level's passage to `visit`: the comments above it, itself, its comma, and a comment after that on
    /// the line.
    pub fn of_ron(text: &str, mut visit: impl FnMut(String)) -> Self {
        let mut tokens = tokens(text).peekable();
        let (mut depth, mut title, mut levels, mut field) = (0, None, 0..0, 0);
        while let Some(token) = tokens.next() {
            let word = &text[token.clone()];
            depth += i32::from(matches!(word, "(" | "[")) - i32::from(matches!(word, ")" | "]"));
            match (depth, word) {
                (1, _) if is_string(word) => title = Some(token.clone()),
                (1, _) if word.ends_with("levels") => field = token.start,
                (2, "[") => {
                    let start = past_remark(text, token.end);
                    title.get_or_insert(field..field);
                    levels = start..start;
                }
                (2, ")") => {
                    let comma = tokens.peek().filter(|next| text[next.start..].starts_with(','));
                    let end = past_remark(text, comma.unwrap_or(&token).end);
                    let missing = if comma.is_some() { "" } else { "," };
                    visit([&text[levels.end..token.end], missing, &text[token.end..end]].concat());
                    levels.end = end;
                }
                _ => {}
            }
        }
        let title = title.expect("a valid pack has a list of levels");
        let label =
            if title.start < levels.end { (0, title) } else { (1, title.start - levels.end..title.end - levels.end) };
        let parts = [text[..levels.start].into(), text[levels.end..].into()];
        Self { parts, label, line_end: line_end_of(text) }
    }

    /// A case's passage runs from its header to the next, or to what closes the file.
    pub fn of_judge_text(source: &Source) -> Result<(Self, Vec<Arc<str>>), Diagnostic> {
        let (text, line_end) = (source.text(), line_end_of(source.text()));
        let mut cuts = vec![0];
        let body = judge::read(source, |case| cuts.push(case.header[0]))?.body;
        cuts.push(body.end);
        let mut pieces = cuts.windows(2).map(|cut| {
            let piece = &text[cut[0]..cut[1]];
            [piece, if piece.ends_with(judge::lines::is_separator) { "" } else { line_end }].concat()
        });
        let head = pieces.next().expect("there are at least two cuts");
        let count = body.start..head.len() - head[body.start..].trim_start_matches(judge::lines::is_digit).len();
        let outline = Self { parts: [head, text[body.end..].into()], label: (0, count), line_end };
        Ok((outline, pieces.map(Arc::from).collect()))
    }

    /// The text before the levels.
    pub fn head(&self) -> &str {
        &self.parts[0]
    }

    /// The head and the tail, with a new label if one is given.
    pub fn relabelled(&self, label: Option<String>) -> [String; 2] {
        let (mut parts, (part, place)) = (self.parts.clone(), self.label.clone());
        if let Some(label) = label {
            let words = if place.is_empty() { format!("title: {label},{}    ", self.line_end) } else { label };
            parts[part].replace_range(place, &words);
        }
        parts
    }
}

fn line_end_of(text: &str) -> &'static str {
    if text.contains("\r\n") { "\r\n" } else { "\n" }
}
