//! Writing RON, laid out for people.

use std::fmt;

use ron::{extensions::Extensions, ser::PrettyConfig};
use serde::{Serialize, Serializer, ser::SerializeSeq};

use super::{VERSION, dialect, level::LevelText};
use crate::format::{Level, Levels, Pack};

#[derive(Serialize)]
#[serde(rename = "Pack")]
struct PackText<'a> {
    version: u32,
    #[serde(skip_serializing_if = "str::is_empty")]
    title: &'a str,
    #[serde(serialize_with = "one_at_a_time")]
    levels: &'a dyn Levels,
}

fn one_at_a_time<S: Serializer>(levels: &&dyn Levels, serializer: S) -> Result<S::Ok, S::Error> {
    let (mut list, mut written) = (serializer.serialize_seq(Some(levels.count()))?, Ok(()));
    levels.for_each(&mut |level| {
        if written.is_ok() {
            written = list.serialize_element(&LevelText::from(level));
        }
    });
    written.and_then(|()| list.end())
}

/// The pack as RON text.
pub fn write(pack: &Pack) -> String {
    pretty(&PackText { version: VERSION, title: &pack.title, levels: &pack.levels })
}

/// As [`write()`], for levels that need not all be in memory.
pub fn write_each(out: &mut dyn fmt::Write, title: &str, levels: &dyn Levels) -> fmt::Result {
    let pack = PackText { version: VERSION, title, levels };
    dialect().to_writer_pretty(&mut *out, &pack, style()).map_err(|_| fmt::Error)?;
    out.write_char('\n')
}

/// One level and its comma, for a file that starts with `head`, whose attributes may demand named structs.
pub(in crate::format) fn write_level(level: &Level, head: &str) -> String {
    let needs_names = ron::Deserializer::from_str(head)
        .is_ok_and(|reader| reader.extensions().contains(Extensions::EXPLICIT_STRUCT_NAMES));
    laid_out(&LevelText::from(level), style().struct_names(needs_names)) + ","
}

/// `value` in the dialect, laid out for people.
pub(crate) fn pretty(value: &impl Serialize) -> String {
    laid_out(value, style()) + "\n"
}

fn laid_out(value: &impl Serialize, style: PrettyConfig) -> String {
    dialect().to_string_pretty(value, style).expect("plain data always serialises")
}

fn style() -> PrettyConfig {
    PrettyConfig::new().new_line("\n")
}
