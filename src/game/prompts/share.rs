//! Handing a level, a run or a pack to somebody else: as a link from a site, and elsewhere as a code.

use bevy::prelude::*;

use super::save::SaveAs;
use crate::{
    format::{Level, Pack, Recording, code},
    game::{
        host::{Host, Request},
        ui::{Action, Dialog, Element, Notices, button, shortcuts},
    },
};

/// What a screen has to share.
pub struct Sharing {
    /// Its own recording is never shared, since that is usually its solution.
    pub level: Level,
    pub run: Option<Recording>,
    pub pack: Option<Pack>,
}

impl Sharing {
    /// `pack` for others to solve. One level is no pack.
    pub fn unsolved(pack: &Pack) -> Option<Pack> {
        let levels = pack.levels.iter().map(|level| Level { recording: None, ..level.clone() });
        (pack.levels.len() > 1).then(|| Pack { title: pack.title.clone(), levels: levels.collect() })
    }

    /// Adds a choice for each.
    fn offer(&self, dialog: Dialog, then: fn(&mut World, &Pack, String)) -> Dialog {
        let with = |recording| Pack::from(Level { recording, ..self.level.clone() });
        let run = self.run.clone().map(|run| with(Some(run)));
        let offers = [
            ("level", "This level", Some(with(None))),
            ("run", "This run", run),
            ("pack", "The whole pack", self.pack.clone()),
        ];
        offers.into_iter().fold(dialog, |dialog, (id, label, pack)| {
            let Some(pack) = pack else { return dialog };
            let share = move |world: &mut World| match code::write(&pack) {
                Ok(code) => then(world, &pack, code),
                Err(error) => world.resource_mut::<Notices>().warn(format!("Cannot share that: {error}.")),
            };
            dialog.choice(id, label, Action::new(share))
        })
    }
}

pub fn share_button(what: fn(&mut World) -> Sharing) -> Element {
    let ask = move |world: &mut World| {
        let (sharing, host) = (what(world), world.resource::<Host>());
        let message = match host.public_site() {
            Some(_) => "Copies a link that opens it in any browser. A level goes without its solution.",
            None => "Copies a code to paste into any Tiltboard. A level goes without its solution.",
        };
        let mut dialog = sharing.offer(Dialog::new("share", "Share", message), copy_code);
        if host.site.is_some() {
            let about = "One file that plays when it is opened, with no site and no connection.";
            let pages = sharing.offer(Dialog::new("page", "Save as a web page", about), save_page).cancel("Cancel");
            dialog = dialog.choice("page", "As a web page…", Action::of(pages));
        }
        dialog.cancel("Cancel").apply(world);
    };
    button("share", "Share", Action::new(ask)).keys(&shortcuts::SHARE)
}

fn copy_code(world: &mut World, _: &Pack, code: String) {
    match world.resource::<Host>().public_site() {
        Some(site) => copy(world, "link", code::link(site, &code)),
        None => copy(world, "code", code),
    }
}

pub fn copy_result_button(result: String) -> Element {
    button("copy result", "Copy result", Action::new(move |world| copy(world, "result", result.clone())))
}

fn copy(world: &mut World, what: &str, text: String) {
    world.resource_mut::<Notices>().say(format!("Copied the {what}."));
    Request::Copy(text).apply(world);
}

/// The host could not reach the clipboard, so the player is given the text to copy.
pub fn copy_by_hand(world: &mut World, text: &str) {
    world.insert_resource(Notices::default());
    Dialog::new("copy", "Copy this", "The clipboard could not be reached.")
        .field("", 3, text)
        .cancel("Done")
        .apply(world);
}

fn save_page(world: &mut World, pack: &Pack, code: String) {
    let title = if pack.title.is_empty() { &pack.levels[0].title } else { &pack.title };
    let save = move |world: &mut World, file| Request::SavePage(file, code.clone()).apply(world);
    SaveAs::new("Save as a web page", "", "html", save).ask_as_export(world, title.clone());
}
