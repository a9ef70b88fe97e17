//! The part of a page's address after `#`. It brings a screen back on reload, and a level to whoever is sent it.

use chrono::NaiveDate;

use super::{
    packs::{Current, OpenPack, Origin},
    route::Route,
    showing::Showing,
};
use crate::format::{Level, Pack, Source, code};

/// Levels beyond these stay out of an address, which then holds only the one that is shown.
const MOST_LEVELS: usize = 200;

/// What an address leads to.
pub enum Place {
    Route(Route),
    /// A level on its own, which the player may have come by in another way before.
    Level(Current),
    /// What a link shows when it does not say how.
    Shared(OpenPack),
    Day(NaiveDate),
    /// The editor, on the document with this key if there is one.
    Editor(String),
}

pub fn of(route: &Route) -> String {
    match route {
        Route::Title => String::new(),
        Route::Levels(Some(at)) if at.open.origin == Origin::Loose && at.open.count() > 1 => with_levels(at, "list"),
        Route::Levels(_) => "levels".into(),
        Route::Daily => "daily".into(),
        Route::Settings => "settings".into(),
        Route::Controls => "controls".into(),
        Route::Work => "editor".into(),
        Route::Editor(_) => of_document(None),
        Route::Play(current, _) => match current.open.origin {
            Origin::Editor => of_document(None),
            Origin::Daily(date) => format!("daily/{date}"),
            Origin::Campaign(_) => {
                format!(
                    "level/{}",
                    Current::campaign().take_while(|own| !own.open.is(&current.open)).count() + current.index + 1
                )
            }
            Origin::Loose if current.open.count() > 1 => with_levels(current, "play"),
            _ => code::write(&Level { recording: None, ..current.level().clone() }.into()).unwrap_or_default(),
        },
        Route::Watch(Showing { current, recording, is_review, .. }) => {
            let alone = || {
                Current::single("", Level { recording: recording.clone(), ..current.level().clone() }, Origin::Loose)
            };
            with_levels(
                &if *is_review || *recording != current.level().recording { alone() } else { current.clone() },
                "watch",
            )
        }
    }
}

/// The editor's address changes with its document's key.
pub fn of_document(key: Option<String>) -> String {
    key.map_or("edit".into(), |key| format!("edit/{key}"))
}

fn with_levels(current: &Current, verb: &str) -> String {
    let whole = (current.open.count() <= MOST_LEVELS).then(|| code::write(&current.open.pack).ok()).flatten();
    let alone = || code::write(&Pack::from(current.level().clone())).ok().map(|code| (code, 0));
    whole
        .map(|code| (code, current.index))
        .or_else(alone)
        .map(|(code, index)| format!("{code}/{verb}/{}", index + 1))
        .unwrap_or_default()
}

/// The address of a link in `text` to a built-in level or a daily puzzle.
pub fn find(text: &str) -> Option<&str> {
    let mut addresses = text.split('#').skip(1).filter(|rest| rest.starts_with("level/") || rest.starts_with("daily/"));
    addresses.next()?.split(|c: char| !c.is_ascii_alphanumeric() && !"/-".contains(c)).next()
}

/// An address that means nothing leads to the title screen. One with a damaged code is an error.
pub fn parse(address: &str) -> Result<Place, String> {
    let number = |word: &str| word.parse::<usize>().ok()?.checked_sub(1);
    let route = match Vec::from_iter(address.split('/'))[..] {
        [first, ref rest @ ..] if code::find(first).is_some() => {
            let open = OpenPack::parse(&Source::new("the link", first), "Shared")?;
            let at = open.at(rest.get(1).and_then(|word| number(word)).unwrap_or(0));
            match rest.first() {
                Some(&"list") => Route::Levels(Some(at)),
                Some(&"play") => Route::play(at),
                Some(&"watch") => Route::watch(at),
                _ if open.count() == 1 && at.level().recording.is_none() => return Ok(Place::Level(at)),
                _ => return Ok(Place::Shared(open)),
            }
        }
        ["level", word] => {
            number(word).and_then(|index| Current::campaign().nth(index)).map_or(Route::Title, Route::play)
        }
        ["daily", date] => return Ok(date.parse().map_or(Place::Route(Route::Daily), Place::Day)),
        ["levels"] => Route::Levels(None),
        ["daily"] => Route::Daily,
        ["settings"] => Route::Settings,
        ["controls"] => Route::Controls,
        ["editor"] => Route::Work,
        ["edit", ref key @ ..] => return Ok(Place::Editor(key.concat())),
        _ => Route::Title,
    };
    Ok(Place::Route(route))
}
