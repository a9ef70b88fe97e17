//! A pack that remembers how its file was typed, so that saving an edit leaves the rest of the file alone.

mod outline;
mod tokens;

use std::{borrow::Cow, collections::HashMap, sync::Arc};

use self::outline::Outline;
use super::{
    Diagnostic, Document, Format, Level, Pack, Source,
    judge::{self, Layout},
    ron,
};

/// A pack to be edited. Its parts are shared between copies, so a copy is cheap even of a large one.
#[derive(Clone, Debug)]
pub struct Manuscript {
    /// Empty if it has none.
    pub title: String,
    /// The levels, in the order that they will be written.
    pub entries: Vec<Entry>,
    original: Arc<Original>,
}

/// A level, with the text that it came from.
#[derive(Clone, Debug)]
pub struct Entry {
    level: Arc<Level>,
    /// The level as it was read, and its passage of the file.
    typed: Option<(Arc<Level>, Arc<str>)>,
}

/// The file that was read, but for its levels.
#[derive(Debug)]
struct Original {
    format: Format,
    layout: Layout,
    title: String,
    outline: Outline,
}

impl Entry {
    /// The level as it is now.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The level, to be changed. Its comments stay with it.
    pub fn level_mut(&mut self) -> &mut Level {
        Arc::make_mut(&mut self.level)
    }
}

impl From<Level> for Entry {
    fn from(level: Level) -> Self {
        Self { level: level.into(), typed: None }
    }
}

impl Manuscript {
    /// Reads `source` in the format that it has.
    pub fn parse(source: &Source) -> Result<Self, Diagnostic> {
        let Document { pack: Pack { title, levels }, format, layout } = Document::parse(source)?;
        let (outline, passages) = match format {
            Format::Ron => Outline::of_ron(&ron::with_line_feeds(source.text())),
            Format::Judge => Outline::of_judge_text(source)?,
        };
        let entry = |(level, passage): (Arc<Level>, _)| Entry { level: level.clone(), typed: Some((level, passage)) };
        let entries = levels.into_iter().map(Arc::new).zip(passages).map(entry).collect();
        Ok(Self { title: title.clone(), entries, original: Original { format, layout, title, outline }.into() })
    }

    /// A new file with no levels.
    pub fn empty(format: Format) -> Self {
        let text = match format {
            Format::Ron => format!("(\n    version: {},\n    levels: [\n    ],\n)\n", ron::VERSION),
            Format::Judge => "0\n".into(),
        };
        Self::parse(&Source::new("a new file", text)).expect("both texts are valid")
    }

    /// The format of the file that was read.
    pub fn format(&self) -> Format {
        self.original.format
    }

    /// The levels as they are now.
    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.entries.iter().map(Entry::level)
    }

    /// The pack as it is now.
    pub fn pack(&self) -> Pack {
        Pack { title: self.title.clone(), levels: self.levels().cloned().collect() }
    }

    /// Whether both hold the same pack, however it is typed.
    pub fn holds_the_same(&self, other: &Self) -> bool {
        // Shared levels compare by address.
        self.title == other.title
            && self.entries.iter().map(|entry| &entry.level).eq(other.entries.iter().map(|entry| &entry.level))
    }

    /// This pack in the format of `model`, and in its words wherever the two have the same level.
    #[must_use]
    pub fn typed_like(&self, model: &Self) -> Self {
        if self.format() == model.format() {
            return self.clone();
        }
        let known: HashMap<_, _> = model.entries.iter().map(|entry| (entry.level(), entry)).collect();
        let retyped = |entry: &Entry| Entry {
            level: entry.level.clone(),
            typed: known.get(entry.level()).and_then(|same| same.typed.clone()),
        };
        Self { title: self.title.clone(), entries: self.entries.iter().map(retyped).collect(), ..model.clone() }
    }

    /// This pack in `format`, typed afresh unless it is in that format already.
    #[must_use]
    pub fn in_format(&self, format: Format) -> Self {
        self.typed_like(&Self::empty(format))
    }

    /// The file's text. Only what has changed is written afresh.
    pub fn text(&self) -> String {
        let [mut text, tail] = self.original.outline.relabelled(self.new_label());
        text.extend(self.entries.iter().map(|entry| self.passage(entry)));
        text + &tail
    }

    /// What stands before the levels and depends on the pack: the number of cases, or a changed title.
    fn new_label(&self) -> Option<String> {
        match self.format() {
            Format::Ron => (self.title != self.original.title).then(|| ron::pretty(&self.title).trim_end().into()),
            Format::Judge => Some(self.entries.len().to_string()),
        }
    }

    fn passage<'a>(&self, entry: &'a Entry) -> Cow<'a, str> {
        let before = match &entry.typed {
            Some((level, passage)) if *level == entry.level => return Cow::Borrowed(passage),
            Some((_, passage)) => passage,
            None => "",
        };
        let Original { outline, layout, .. } = &*self.original;
        match self.format() {
            // A comment's place within the old text means nothing in the new, so all go above the level.
            Format::Ron => {
                let level = ron::write_level(&entry.level, outline.head());
                let lines = tokens::comments(before).chain(level.lines());
                lines.flat_map(|line| ["        ", line, outline.line_end]).collect()
            }
            Format::Judge => judge::write_case(&entry.level, *layout).replace('\n', outline.line_end).into(),
        }
    }
}
