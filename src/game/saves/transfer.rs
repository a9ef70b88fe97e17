//! Progress as one file, to be merged into the saves of another device.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    day::Day,
    file::{SaveKind, decode, encode},
    progress::{Progress, Unfinished},
    table::{Record, Saved},
};
use crate::format::VersionError;

/// Each save by its key, as the text of its own file, so that it keeps its own version.
type Texts = BTreeMap<String, String>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Transfer {
    boards: Texts,
    days: Texts,
    unfinished: Texts,
}

impl SaveKind for Transfer {
    const PLACE: &str = "progress";
}

pub fn export(world: &World) -> String {
    fn texts<T: Record>(world: &World) -> Texts {
        let compact = |own: &T| Vec::from_iter(encode(own).lines().map(str::trim)).concat();
        world.resource::<Saved<T>>().iter().map(|(key, own)| (key.into(), compact(own))).collect()
    }
    encode(&Transfer {
        boards: texts::<Progress>(world),
        days: texts::<Day>(world),
        unfinished: texts::<Unfinished>(world),
    })
}

/// Adds all that can be read. Nothing of the player's own is replaced.
pub fn import(world: &mut World, text: &str) -> Result<(), VersionError> {
    fn merge<T: Record>(world: &mut World, texts: Texts) -> Result<(), VersionError> {
        let merge_one = |(key, text): (String, String)| {
            // A key becomes a file's name.
            let is_plain =
                (1..=64).contains(&key.len()) && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
            let theirs: T = if is_plain { decode(text.as_bytes())? } else { return Err(VersionError::Damaged) };
            world.resource_mut::<Saved<T>>().change(&key, |mine| *mine = T::merged(&T::default(), mine, theirs));
            Ok(())
        };
        Vec::from_iter(texts.into_iter().map(merge_one)).into_iter().collect()
    }
    let Transfer { boards, days, unfinished } = decode(text.as_bytes())?;
    let finished = world.resource::<Saved<Progress>>().iter().filter(|(_, own)| own.is_finished());
    let finished = Vec::from_iter(finished.map(|(key, _)| key.to_owned()));
    let merged = [merge::<Progress>(world, boards), merge::<Day>(world, days), merge::<Unfinished>(world, unfinished)];
    // A game from before the level was cleared must not make it unfinished again.
    for key in finished {
        world.resource_mut::<Saved<Progress>>().change(&key, |own| own.game = None);
        world.resource_mut::<Saved<Unfinished>>().change(&key, |own| own.0 = None);
    }
    merged.into_iter().collect()
}
