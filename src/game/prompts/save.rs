//! Asking where to save. An existing file is replaced only when the player agrees.

use std::sync::Arc;

use bevy::prelude::*;

use super::picker::{self, NO_DIALOG};
use crate::game::{
    host::{FileName, Host, Picked, Request, on_disk},
    saves::Saves,
    ui::{Action, Dialog, Notices, wait_for_disk},
};

/// Something to save.
#[derive(Clone)]
pub struct SaveAs {
    title: &'static str,
    advice: &'static str,
    /// For a name that is typed without one.
    extension: &'static str,
    then: Arc<dyn Fn(&mut World, FileName) + Send + Sync>,
}

impl SaveAs {
    pub fn new(
        title: &'static str,
        advice: &'static str,
        extension: &'static str,
        then: impl Fn(&mut World, FileName) + Send + Sync + 'static,
    ) -> Self {
        Self { title, advice, extension, then: Arc::new(then) }
    }

    /// Asks, suggesting a new file named after `name` where exports go.
    pub fn ask_as_export(self, world: &mut World, name: String) {
        let extension = self.extension;
        let suggest = move |saves: &mut Saves| saves.disk.unused(&name, extension, |disk, name| disk.export(name));
        wait_for_disk(world, suggest, |world, suggested| self.ask(world, suggested));
    }

    pub fn ask(self, world: &mut World, suggested: FileName) {
        let dialog = self.dialog(self.advice, &suggested);
        let browse = Action::new(move |world| {
            let (this, suggested) = (self.clone(), suggested.clone());
            picker::pick(world, Request::PickToSave(suggested.clone()), move |world, picked| match picked {
                Picked::Save(file) => this.clone().check(world, file.clone(), file.0.clone(), Some(file)),
                Picked::NoDialog => this.dialog(NO_DIALOG, &suggested).cancel("Cancel").apply(world),
                Picked::Open(_) | Picked::Contents(_) | Picked::Cancelled => {}
            });
        });
        let dialog =
            if world.resource::<Host>().has_paths { dialog.choice("browse", "Browse…", browse) } else { dialog };
        dialog.cancel("Cancel").apply(world);
    }

    fn dialog(&self, advice: &str, suggested: &FileName) -> Dialog {
        let (this, beside, shown) = (self.clone(), suggested.clone(), suggested.to_string());
        let dialog = Dialog::new("save as", self.title, advice).asking(&shown);
        dialog.answer("ok", "Save", move |typed| {
            // What cannot be printed of the suggestion is still meant, if the player leaves it alone.
            let typed = if typed[0] == shown { beside.0.clone() } else { typed[0].trim().into() };
            let (this, beside) = (this.clone(), beside.clone());
            Action::new(move |world| this.clone().check(world, beside.clone(), typed.clone(), None))
        })
    }

    /// `agreed` is a file that the player has already agreed to replace.
    fn check(self, world: &mut World, beside: FileName, mut typed: String, agreed: Option<FileName>) {
        match FileName(typed.clone()).last_part() {
            "" | "~" | "." | ".." => {
                return world.resource_mut::<Notices>().warn("That names no file. Nothing was saved.");
            }
            name if !name.contains('.') => typed = format!("{typed}.{}", self.extension),
            _ => {}
        }
        let look = move |saves: &mut Saves| {
            let file = saves.disk.locate(&beside, &typed);
            (agreed.is_none_or(|agreed| agreed.0 != typed) && saves.disk.exists(&file), file)
        };
        wait_for_disk(world, look, move |world, (must_ask, file)| {
            let question = Dialog::new("replace", "Replace that file?", &format!("{file} exists already."));
            let save = Action::new(move |world| (self.then)(world, file.clone()));
            match must_ask {
                true => question.cancel("Keep it").choice("replace", "Replace it", save).apply(world),
                false => save.apply(world),
            }
        });
    }
}

/// Writes a file that the game does not go on with, and says how that went.
pub fn export(world: &mut World, file: FileName, bytes: Vec<u8>) {
    on_disk(
        world,
        move |disk| (disk.write(&file, &bytes), file),
        |world, (written, file)| match written {
            Ok(()) => world.resource_mut::<Notices>().say(format!("Saved {file}")),
            Err(cause) => world.resource_mut::<Notices>().warn(format!("Cannot write {file}: {cause}.")),
        },
    );
}
