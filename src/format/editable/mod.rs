//! A pack that remembers how its file was typed, so that saving an edit leaves the rest of the file alone.

mod outline;
mod tokens;

use std::{borrow::Cow, collections::HashMap, sync::Arc};

use self::outline::Outline;
use super::{
    Diagnostic, Document, Format, Level, Pack, Source, diagrams,
    judge::{self, Layout},
    ron,
};

/// A pack to be edited. Copies share their levels and their text.
#[derive(Clone, Debug)]
pub struct EditablePack {
    /// Empty if it has none.
    pub title: String,
    /// The levels, in the order that they will be written.
    pub entries: Vec<Entry>,
    /// Comments that removed levels left after the last one.
    below: String,
    original: Arc<Original>,
}

/// A level, with the text that it came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Comments that removed levels left before this one.
    above: Arc<str>,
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
    count: usize,
    outline: Outline,
    /// What each U+FFFD stands for. Only the text around the levels can have any, and it is never reordered.
    replaced: Vec<Vec<u8>>,
    /// Without the mark before them, those bytes could themselves pass for one.
    needs_mark: bool,
}

impl Source {
    /// Whether this is RON with comments.
    pub fn has_comments(&self) -> bool {
        self.format() == Format::Ron
            && self.text().contains('/')
            && tokens::comments(&ron::with_line_feeds(self.text())).any(|gap| gap.contains('/'))
    }

    /// Good RON as it was typed, comments and all, but with only the level at `index`.
    pub fn with_only_level(&self, index: usize) -> String {
        let (mut kept, mut indices) = (String::new(), 0..);
        let outline = Outline::of_ron(&ron::retyped(self), |passage| {
            if indices.next() == Some(index) {
                kept = passage;
            }
        });
        outline.relabelled(None).join(&kept)
    }
}

impl Entry {
    fn new(level: Arc<Level>, typed: Option<(Arc<Level>, Arc<str>)>) -> Self {
        Self { above: Arc::default(), level, typed }
    }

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
        Self::new(level.into(), None)
    }
}

impl EditablePack {
    /// Reads `source` in the format that it has. Bare board diagrams become RON.
    pub fn parse(source: &Source) -> Result<Self, Diagnostic> {
        let upgraded = match source.format() {
            Format::Ron => ron::upgraded(source),
            Format::Judge => source.is_diagrams().then(|| diagrams::as_ron(source)).transpose()?,
        };
        let source = upgraded.as_ref().unwrap_or(source);
        let Document { pack: Pack { title, levels }, format, layout } = Document::parse(source)?;
        let (outline, passages) = match format {
            Format::Ron => {
                let (text, mut passages) = (ron::with_line_feeds(source.text()), Vec::new());
                (Outline::of_ron(&text, |passage| passages.push(passage.into())), passages)
            }
            Format::Judge => Outline::of_judge_text(source)?,
        };
        let count = levels.len();
        let entry = |(level, passage): (Arc<Level>, _)| Entry::new(level.clone(), Some((level, passage)));
        let entries = levels.into_iter().map(Arc::new).zip(passages).map(entry).collect();
        let replaced: Vec<_> = source.replaced_bytes().map(Vec::from).collect();
        let needs_mark = source.has_byte_order_mark() && !replaced.is_empty();
        let original = Original { format, layout, title: title.clone(), count, outline, replaced, needs_mark }.into();
        Ok(Self { title, entries, below: String::new(), original })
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

    /// Removes a level with its own comments. Those that a blank line sets apart from it stay in the file.
    pub fn remove(&mut self, index: usize) {
        let Entry { above, typed, .. } = self.entries.remove(index);
        let apart = typed.as_ref().map_or("", |(_, passage)| tokens::comments_set_apart(passage));
        match self.entries.get_mut(index) {
            Some(next) => next.above = [&*above, apart, &next.above].concat().into(),
            None => self.below = [&*above, apart, &self.below].concat(),
        }
    }

    /// This pack in the format of `model`, and in its words wherever the two have the same level.
    #[must_use]
    pub fn typed_like(&self, model: &Self) -> Self {
        if self.format() == model.format() {
            return self.clone();
        }
        let known: HashMap<_, _> = model.entries.iter().map(|entry| (entry.level(), entry)).collect();
        let retyped = |entry: &Entry| {
            Entry::new(entry.level.clone(), known.get(entry.level()).and_then(|same| same.typed.clone()))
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
        text.extend(self.entries.iter().flat_map(|entry| [Cow::Borrowed(&*entry.above), self.passage(entry)]));
        // What closes judge text must start a line, whichever case has become the last.
        if self.format() == Format::Judge && !tail.is_empty() && !judge::lines::ends_between_lines(&text) {
            text += self.original.outline.line_end;
        }
        text + &self.below + &tail
    }

    /// The file's bytes: its text in UTF-8, except that a heading in another encoding stays as it was.
    pub fn bytes(&self) -> Vec<u8> {
        let mark = if self.original.needs_mark { "\u{feff}" } else { "" };
        let (text, replaced) = (mark.to_owned() + &self.text(), &self.original.replaced);
        let parts = text.splitn(replaced.len() + 1, char::REPLACEMENT_CHARACTER).map(str::as_bytes);
        let gaps = replaced.iter().map(Vec::as_slice).chain([&[][..]]);
        parts.zip(gaps).flat_map(<[_; 2]>::from).collect::<Vec<_>>().concat()
    }

    /// What stands before the levels and depends on the pack: a changed number of cases or title.
    fn new_label(&self) -> Option<String> {
        match self.format() {
            Format::Ron => (self.title != self.original.title).then(|| ron::pretty(&self.title).trim_end().into()),
            Format::Judge => (self.entries.len() != self.original.count).then(|| self.entries.len().to_string()),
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
            Format::Judge => judge::write_case(&entry.level, *layout, |_| {}).replace('\n', outline.line_end).into(),
        }
    }
}
