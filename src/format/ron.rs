//! RON: one shape for level packs, single levels and recordings.

use std::borrow::Cow;

use ron::{Options, error::SpannedError, extensions::Extensions, ser::PrettyConfig};
use serde::{Deserialize, Deserializer, Serialize, de};
use serde_path_to_error::Segment;

use super::{Diagnostic, Fault, Level, Pack, Recording, Source, Versions};
use crate::rules::{Board, Tilts};

/// A change to the format adds a step here, which raises [`VERSION`].
const VERSIONS: Versions = Versions(&[]);

/// The version that is written. It and every earlier one are read.
pub const VERSION: u32 = VERSIONS.newest();

#[derive(Serialize, Deserialize)]
#[serde(rename = "Pack", deny_unknown_fields)]
struct PackText<'a> {
    #[serde(deserialize_with = "known_version")]
    version: u32,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    title: String,
    #[serde(borrow)]
    levels: Vec<LevelText<'a>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct LevelText<'a> {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    title: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    note: String,
    #[serde(borrow, deserialize_with = "some_lines")]
    board: Vec<Quoted<'a>>,
    #[serde(borrow, default, skip_serializing_if = "Option::is_none")]
    recording: Option<RecordingText<'a>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Recording", deny_unknown_fields)]
struct RecordingText<'a> {
    #[serde(borrow)]
    tilts: Quoted<'a>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    score: Option<usize>,
}

/// A string that borrows from the file, so that a fault inside it can be placed.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Quoted<'a>(#[serde(borrow)] Cow<'a, str>);

impl Quoted<'_> {
    /// The offset in `file` of a byte of this string. One with escapes is a copy, and has none.
    fn offset_in(&self, file: &str, within: usize) -> Option<usize> {
        matches!(self.0, Cow::Borrowed(_)).then(|| self.0.as_ptr().addr() - file.as_ptr().addr() + within)
    }
}

/// Checked as it is read, so that a newer file is refused for its version and not for its new fields.
fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    match u32::deserialize(deserializer)? {
        0 => Err(de::Error::custom(format!("there is no version 0; write `version: {VERSION}`"))),
        known @ ..=VERSION => Ok(known),
        newer => Err(de::Error::custom(format!(
            "this file is version {newer}, newer than this Tiltboard reads ({VERSION}); upgrade to open it"
        ))),
    }
}

fn some_lines<'de: 'a, 'a, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Quoted<'a>>, D::Error> {
    let lines = Vec::deserialize(deserializer)?;
    if lines.is_empty() { Err(de::Error::custom("the board has no lines")) } else { Ok(lines) }
}

/// The dialect of every RON file that Tiltboard keeps: no `Some(...)` to type.
pub(crate) fn dialect() -> Options {
    Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// RON ends a comment only at a line feed. Swapping one byte for another keeps every offset true.
pub(super) fn with_line_feeds(text: &str) -> Cow<'_, str> {
    if text.contains('\n') { text.into() } else { text.replace('\r', "\n").into() }
}

/// `source` in the newest version, if it is in an older one.
pub(super) fn upgraded(source: &Source) -> Option<Source> {
    upgraded_by(VERSIONS, source)
}

fn upgraded_by(versions: Versions, source: &Source) -> Option<Source> {
    // Finding the version reads the whole file, which a format with no past can spare itself.
    let text = (versions.newest() > 1 && source.first_damage().is_none()).then(|| with_line_feeds(source.text()))?;
    let Ok(Cow::Owned(text)) = versions.upgraded(&text) else { return None };
    Some(Source::new(source.name(), text))
}

/// Reads a pack of any version.
pub fn read(source: &Source) -> Result<Pack, Diagnostic> {
    read_newest(upgraded(source).as_ref().unwrap_or(source))
}

fn read_newest(source: &Source) -> Result<Pack, Diagnostic> {
    let file = &*with_line_feeds(source.text());
    if let Some(fault) = source.code_fault() {
        return Err(source.locate(fault));
    }
    if let Some(offset) = source.first_damage() {
        return Err(source.locate(Fault::new(offset, "this is not UTF-8 text; save the file as UTF-8")));
    }
    let pack: PackText = dialect().from_str(file).map_err(|error| source.locate(syntax_fault(file, &error)))?;
    let levels = (pack.levels.into_iter().zip(1..))
        .map(|(level, case)| level.checked(file).map_err(|fault| source.locate(fault.in_case(case))))
        .collect::<Result<_, _>>()?;
    Ok(Pack { title: pack.title, levels })
}

impl LevelText<'_> {
    fn checked(self, file: &str) -> Result<Level, Fault> {
        let fault_in = |string: &Quoted, within, cause| {
            let nearby = || self.board.iter().find_map(|line| line.offset_in(file, 0));
            Fault::new(string.offset_in(file, within).or_else(nearby).unwrap_or(0), cause)
        };
        let board = Board::from_lines(self.board.iter().map(|line| &*line.0))
            .map_err(|error| fault_in(&self.board[error.line], error.offset, error.cause))?;
        let recording = self.recording.map(|RecordingText { tilts, score }| match tilts.0.parse::<Tilts>() {
            Ok(tilts) => Ok(Recording { tilts, score }),
            Err(error) => Err(fault_in(&tilts, error.offset, error.to_string())),
        });
        let recording = recording.transpose()?;
        Ok(Level { title: self.title, note: self.note, board, recording })
    }
}

fn syntax_fault(file: &str, error: &SpannedError) -> Fault {
    // The span of a wrong value or name covers it; any other ends where reading stopped.
    let place = match error.code {
        ron::Error::Message(_) | ron::Error::NoSuchStructField { .. } | ron::Error::DuplicateStructField { .. }
            if error.span.start.line == error.span.end.line =>
        {
            error.span.start
        }
        _ => error.span.end,
    };
    let line: usize = file.split_inclusive('\n').take(place.line - 1).map(str::len).sum();
    let column: usize = file[line..].chars().take(place.col - 1).map(char::len_utf8).sum();
    let cause = match &error.code {
        ron::Error::ExpectedNamedStructLike("Pack")
        | ron::Error::ExpectedDifferentStructName { expected: "Pack", .. } => {
            "a RON pack starts with `(` after any `//` comments; judge text cannot start with `(` or `/`, or be named .ron".into()
        }
        code => code.to_string(),
    };
    Fault { offset: line + column, case: failing_level(file), cause }
}

/// The level in which reading fails. It reads the file again, so that good files pay nothing for this.
fn failing_level(file: &str) -> Option<usize> {
    let mut reader = ron::Deserializer::from_str_with_options(file, &dialect()).ok()?;
    let error = serde_path_to_error::deserialize::<_, PackText>(&mut reader).err()?;
    error.path().iter().find_map(|segment| match segment {
        Segment::Seq { index } => Some(index + 1),
        _ => None,
    })
}

impl From<&Level> for LevelText<'_> {
    fn from(level: &Level) -> Self {
        Self {
            title: level.title.clone(),
            note: level.note.clone(),
            board: level.board.to_string().lines().map(|line| Quoted(line.to_owned().into())).collect(),
            recording: (level.recording.as_ref()).map(|recording| RecordingText {
                tilts: Quoted(recording.tilts.to_string().into()),
                score: recording.score,
            }),
        }
    }
}

/// The pack as RON text.
pub fn write(pack: &Pack) -> String {
    let levels = pack.levels.iter().map(LevelText::from).collect();
    pretty(&PackText { version: VERSION, title: pack.title.clone(), levels })
}

/// One level and its comma, for a file that starts with `head`, whose attributes may demand named structs.
pub(super) fn write_level(level: &Level, head: &str) -> String {
    let needs_names = ron::Deserializer::from_str(head)
        .is_ok_and(|reader| reader.extensions().contains(Extensions::EXPLICIT_STRUCT_NAMES));
    laid_out(&LevelText::from(level), PrettyConfig::new().struct_names(needs_names)) + ","
}

/// `value` in the dialect, laid out for people.
pub(crate) fn pretty(value: &impl Serialize) -> String {
    laid_out(value, PrettyConfig::new()) + "\n"
}

fn laid_out(value: &impl Serialize, style: PrettyConfig) -> String {
    dialect().to_string_pretty(value, style.new_line("\n")).expect("plain data always serialises")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_old_pack_is_read_through_a_migration() {
        let renamed_levels = Versions(&[|text| Some(text.replace("mazes:", "levels:"))]);
        let old = Source::new("old.ron", r#"(version: 1, mazes: [(board: ["+---+", "| o |", "+---+"])])"#);
        assert!(read_newest(&old).is_err());
        assert_eq!(read_newest(&upgraded_by(renamed_levels, &old).unwrap()).unwrap().levels.len(), 1);
    }
}
