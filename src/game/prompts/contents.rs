//! Opening what comes with no file behind it: pasted text, links, and the files of a browser.

use bevy::prelude::*;

use super::{
    open::show,
    progress,
    puzzle::{daily, is_playable},
};
use crate::{
    format::{Source, answers, is_input},
    game::{
        address::{self, Place},
        documents::{self, EditorDocument},
        packs::{Current, OpenPack},
        route::{Go, Route},
        screen::Screen,
        ui::{Action, Dialog, Element, Notices, button},
    },
};

const PASTED: &str = "pasted text";

/// For a phone, which has no key to paste with, and for pasting cases together with their answers.
pub fn paste_button() -> Element {
    let open = |typed: &[String]| {
        let texts = [(PASTED, &typed[0]), ("the output", &typed[1])];
        let given = texts.into_iter().filter(|(name, text)| *name == PASTED || !text.trim().is_empty());
        let files = Vec::from_iter(given.map(|(name, text)| (name.to_owned(), text.clone().into_bytes())));
        Action::new(move |world| open_contents(world, files.clone()))
    };
    let dialog = Dialog::new("paste", "Paste", "")
        .field("A link, a code, a board, RON or the judge's test input", 4, "")
        .field("Your program's output for that input, if you have it", 2, "");
    button("paste", "Paste…", Action::of(dialog.answer("ok", "Open", open).cancel("Cancel")))
}

pub fn paste(world: &mut World, text: String) {
    open_contents(world, vec![(PASTED.into(), text.into())]);
}

/// Opens levels, with their answers if a second file has those. Answers alone go to the cases being watched.
pub(super) fn open_contents(world: &mut World, mut files: Vec<(String, Vec<u8>)>) {
    Dialog::dismiss(world);
    if files.len() > 2 {
        return Dialog::unreadable("Open one file of levels at a time, with its answers if it has any.").apply(world);
    }
    files.sort_by_key(|(name, _)| name != PASTED && !is_input(name.as_ref()));
    let mut sources = match files.into_iter().map(|(name, bytes)| Source::of_file(&name, bytes)).collect() {
        Ok(sources) => Vec::into_iter(sources),
        Err(error) => return Dialog::unreadable(&error.to_string()).apply(world),
    };
    let (Some(source), claims) = (sources.next(), sources.next()) else { return };
    let opened = match world.get_resource() {
        Some(Screen::Editor | Screen::Work) => {
            EditorDocument::parse(&source).map(|document| documents::add(world, document))
        }
        _ => open_levels(world, &source, claims.as_ref()),
    };
    if let Err(error) = opened {
        open_other(world, &source, &error);
    }
}

fn open_levels(world: &mut World, source: &Source, claims: Option<&Source>) -> Result<(), String> {
    let is_pasted = source.name() == PASTED;
    let open = OpenPack::parse(
        source,
        if source.is_code() {
            "Shared"
        } else if is_pasted {
            "Pasted"
        } else {
            source.name()
        },
    )?;
    match claims {
        Some(claims) => watch_claims(world, open, claims),
        None if source.is_code() || (open.is_judge_text && (is_pasted || open.has_claims())) => {
            show_shared(world, &open)
        }
        None => show(world, &open),
    }
    Ok(())
}

/// What was no levels may be saved progress, or a program's output.
pub(super) fn open_other(world: &mut World, source: &Source, error: &str) {
    let watched = world.get_resource::<Current>().filter(|_| world.get_resource() == Some(&Screen::Watch));
    let is_output = |cases: &&Current| {
        let claims = || answers::claims(source.text());
        claims().take(cases.open.count() + 9).count() < cases.open.count() + 9
            && claims().any(|(_, claim)| claim.score().is_some())
    };
    match watched.filter(is_output).filter(|_| !source.is_code() && address::find(source.text()).is_none()).cloned() {
        Some(cases) => watch_claims(world, cases.open, source),
        None if progress::import(world, source) => {}
        None => match address::find(source.text()).map(address::parse) {
            Some(Ok(Place::Route(route))) => Go::To(route).apply(world),
            Some(Ok(Place::Day(date))) if is_playable(world, date) => daily(date).apply(world),
            _ => Dialog::unreadable(error).apply(world),
        },
    }
}

fn watch_claims(world: &mut World, mut open: OpenPack, claims: &Source) {
    if let Some(left_out) = open.take_claims(claims) {
        world.resource_mut::<Notices>().warn(left_out + ".");
    }
    show_shared(world, &open);
}

/// What comes with tilts is to be watched, from its first wrong claim.
pub fn show_shared(world: &mut World, open: &OpenPack) {
    if open.pack.levels.iter().all(|level| level.recording.is_none()) {
        return show(world, open);
    }
    let wrong = open
        .pack
        .levels
        .iter()
        .position(|level| level.claim().is_some_and(|claim| claim != level.board.score(level.tilts())));
    let route = Route::watch(open.at(wrong.unwrap_or(0)));
    if world.get_resource() == Some(&Screen::Watch) { Go::Instead(route) } else { Go::To(route) }.apply(world);
}
