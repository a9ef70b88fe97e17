//! Reading a pack one level at a time, so that a large file is never held as boards.

use std::{fmt, mem};

use ron::error::SpannedError;
use serde::{
    Deserialize, Deserializer,
    de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor},
};

use super::{VERSION, dialect, level::LevelText, upgraded, with_line_feeds};
use crate::format::{Diagnostic, Fault, Level, Pack, Source};

/// Reads a pack of any version.
pub fn read(source: &Source) -> Result<Pack, Diagnostic> {
    let mut levels = Vec::new();
    let title = read_each(source, &mut |level| levels.push(level))?;
    Ok(Pack { title, levels })
}

/// Hands each level to `visit`, and returns the title. An error may come after some levels have been visited.
pub(in crate::format) fn read_each(source: &Source, visit: &mut dyn FnMut(Level)) -> Result<String, Diagnostic> {
    read_newest(upgraded(source).as_ref().unwrap_or(source), visit)
}

pub(super) fn read_newest(source: &Source, visit: &mut dyn FnMut(Level)) -> Result<String, Diagnostic> {
    let file = &*with_line_feeds(source.text());
    if let Some(fault) = source.code_fault() {
        return Err(source.locate(fault));
    }
    if let Some(offset) = source.first_damage() {
        return Err(source.locate(Fault::new(offset, "this is not UTF-8 text; save the file as UTF-8")));
    }
    let mut levels = Levels { file, visit, case: None, fault: None };
    let title = dialect().from_str_seed(file, Fields(&mut levels));
    let title = title.map_err(|error| source.locate(Fault { case: levels.case, ..syntax_fault(file, &error) }))?;
    levels.fault.map_or(Ok(title), |fault| Err(source.locate(fault)))
}

/// Reads the pack's own fields, and gives its title.
struct Fields<'a, 'b>(&'a mut Levels<'b>);

#[derive(Clone, Copy, Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Field {
    Version,
    Title,
    Levels,
}

const FIELDS: [&str; 3] = ["version", "title", "levels"];

impl<'de> DeserializeSeed<'de> for Fields<'_, '_> {
    type Value = String;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<String, D::Error> {
        deserializer.deserialize_struct("Pack", &FIELDS, self)
    }
}

impl<'de> Visitor<'de> for Fields<'_, '_> {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("struct Pack")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<String, A::Error> {
        let (mut title, mut is_given) = (String::new(), [false; FIELDS.len()]);
        while let Some(field) = fields.next_key::<Field>()? {
            if mem::replace(&mut is_given[field as usize], true) {
                return Err(de::Error::duplicate_field(FIELDS[field as usize]));
            }
            match field {
                Field::Version => fields.next_value::<KnownVersion>().map(drop)?,
                Field::Title => title = fields.next_value()?,
                Field::Levels => fields.next_value_seed(&mut *self.0)?,
            }
        }
        match [Field::Version, Field::Levels].into_iter().find(|&field| !is_given[field as usize]) {
            Some(field) => Err(de::Error::missing_field(FIELDS[field as usize])),
            None => Ok(title),
        }
    }
}

/// Checked as it is read, so that a newer file is refused for its version and not for its new fields.
struct KnownVersion;

impl<'de> Deserialize<'de> for KnownVersion {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u32::deserialize(deserializer)? {
            0 => Err(de::Error::custom(format!("there is no version 0; write `version: {VERSION}`"))),
            1..=VERSION => Ok(Self),
            newer => Err(de::Error::custom(format!(
                "this file is version {newer}, newer than this Tiltboard reads ({VERSION}); upgrade to open it"
            ))),
        }
    }
}

/// Reads the list of levels.
struct Levels<'a> {
    file: &'a str,
    visit: &'a mut dyn FnMut(Level),
    /// The level being read, from 1.
    case: Option<usize>,
    /// The first bad board or recording. Reading goes on, since a later version or slip of syntax may be its cause.
    fault: Option<Fault>,
}

impl<'de> DeserializeSeed<'de> for &mut Levels<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for &mut Levels<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of levels")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        for case in 1.. {
            self.case = Some(case);
            let Some(text) = list.next_element::<LevelText>()? else { break };
            if self.fault.is_none() {
                self.fault = text.checked(self.file).map(&mut *self.visit).err().map(|fault| fault.in_case(case));
            }
        }
        self.case = None;
        Ok(())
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
    let cause: String = match &error.code {
        ron::Error::ExpectedNamedStructLike("Pack")
        | ron::Error::ExpectedDifferentStructName { expected: "Pack", .. } => {
            "a RON pack starts with `(` after any `//` comments; judge text cannot start with `(` or `/`, or be named .ron".into()
        }
        code => code.to_string(),
    };
    Fault::new(line + column, cause)
}
