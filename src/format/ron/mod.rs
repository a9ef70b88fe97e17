//! RON: one shape for level packs, single levels and recordings.

mod level;
mod read;
mod write;

use std::borrow::Cow;

use ron::{Options, extensions::Extensions};

pub(crate) use self::write::pretty;
pub use self::{
    read::read,
    write::{write, write_each},
};
pub(super) use self::{read::read_each, write::write_level};
use super::{Source, Versions};

/// A change to the format adds a step here, which raises [`VERSION`].
const VERSIONS: Versions = Versions(&[]);

/// The version that is written. It and every earlier one are read.
pub const VERSION: u32 = VERSIONS.newest();

/// The dialect of every RON file that Tiltboard keeps: no `Some(...)` to type.
pub(crate) fn dialect() -> Options {
    Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// RON ends a comment only at a line feed. Swapping one byte for another keeps every offset true.
pub(super) fn with_line_feeds(text: &str) -> Cow<'_, str> {
    if text.contains('\n') || !text.contains('\r') { text.into() } else { text.replace('\r', "\n").into() }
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

/// A good file as it was typed, comments and all, but in the newest version.
pub fn retyped(source: &Source) -> Cow<'_, str> {
    upgraded(source).map_or_else(|| with_line_feeds(source.text()), |newest| newest.text().to_owned().into())
}

#[cfg(test)]
mod tests {
    use super::{read::read_newest, *};

    #[test]
    fn an_old_pack_is_read_through_a_migration() {
        let renamed_levels = Versions(&[|text| Some(text.replace("mazes:", "levels:"))]);
        let old = Source::new("old.ron", r#"(version: 1, mazes: [(board: ["+---+", "| o |", "+---+"])])"#);
        assert!(read_newest(&old, &mut drop).is_err());
        let mut levels = 0;
        read_newest(&upgraded_by(renamed_levels, &old).unwrap(), &mut |_| levels += 1).unwrap();
        assert_eq!(levels, 1);
    }
}
