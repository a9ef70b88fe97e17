//! Errors that know their place in a file.

use std::{fmt, io};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Source, printable, shortened};

/// Characters shown on each side of a fault, since a whole file may be one line.
const CONTEXT: usize = 48;

/// What a reader found wrong, by byte offset.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Where in the text.
    pub offset: usize,
    /// The case or level, from 1.
    pub case: Option<usize>,
    /// The fault, in a user's words.
    pub cause: String,
}

impl Fault {
    /// A fault that belongs to no case yet.
    pub fn new(offset: usize, cause: impl Into<String>) -> Self {
        Self { offset, case: None, cause: cause.into() }
    }

    /// The same fault, blamed on a case.
    #[must_use]
    pub fn in_case(self, case: usize) -> Self {
        Self { case: Some(case), ..self }
    }
}

/// A fault with its file, line and column. `Display` shows the marked line under the message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// `file:line:column: case N: cause`, safe to print.
    pub message: String,
    line: usize,
    before: String,
    after: String,
}

impl Diagnostic {
    pub(super) fn new(source: &Source, fault: &Fault) -> Self {
        let (line, column) = source.line_and_column(fault.offset);
        let case = fault.case.map(|case| format!("case {case}: ")).unwrap_or_default();
        let (before, after) = source.text().split_at(source.text().floor_char_boundary(fault.offset));
        let after = &after[..after.floor_char_boundary(8 * CONTEXT)];
        let shown = before.char_indices().rev().take((column - 1).min(CONTEXT)).last();
        let ellipsis = if column - 1 > CONTEXT { "…" } else { "" };
        Self {
            message: format!("{}:{line}:{column}: {case}{}", source.name(), shortened(&fault.cause, 300)),
            line,
            before: format!("{ellipsis}{}", printable(shown.map_or("", |(start, _)| &before[start..]))),
            after: shortened(after.split(['\n', '\r']).next().unwrap_or_default(), CONTEXT),
        }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let excerpt = format!("{}{} ", self.before, self.after);
        let mark = AnnotationKind::Primary.span(self.before.len()..self.before.len());
        let snippet = Snippet::source(&excerpt).line_start(self.line).annotation(mark);
        let marked = Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)]);
        write!(f, "{}\n{marked}", self.message)
    }
}

impl std::error::Error for Diagnostic {}

/// Why a file could not be read.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// The system refused.
    #[error("cannot read {name}: {cause}")]
    Unreadable {
        /// The file's printable name.
        name: String,
        /// What the system said.
        cause: io::Error,
    },
    /// It is longer than [`Source::MOST_BYTES`].
    #[error("{0} is longer than 256 MiB, the most that Tiltboard reads")]
    TooLong(String),
    /// It is a zip or the like.
    #[error("{0} is an archive; unpack it, and name the folder or a file in it")]
    Archive(String),
    /// Its text has a fault.
    #[error(transparent)]
    Invalid(#[from] Diagnostic),
}
