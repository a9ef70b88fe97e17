//! Saving the editor's work: to its file when asked, and as a draft all the time.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{Hand, Workpiece, workpiece::one_spelling};
use crate::{
    format::{Format, answers},
    game::{
        files,
        store::Store,
        ui::{Dialog, Notices, act, act_with},
    },
    judge::verify,
};

/// Keeps unsaved work safe from a crash, once for each stroke.
pub(super) fn keep_draft(
    work: Res<Workpiece>,
    hand: Res<Hand>,
    mut store: ResMut<Store>,
    mut is_due: Local<bool>,
    mut kept: Local<Option<PathBuf>>,
) {
    *is_due |= work.is_changed();
    if *is_due && !hand.is_drawing() {
        *is_due = false;
        // A draft is dropped only by the window that kept it, so that merely looking at a file in
        // another loses nothing.
        if work.is_unsaved() || kept.as_ref() == Some(&work.path) {
            store.set_draft(&work.path, work.draft());
            *kept = work.is_unsaved().then(|| work.path.clone());
        }
    }
}

pub(super) fn save(mut commands: Commands, work: Res<Workpiece>) {
    let write = act_with(save_as, work.path.clone());
    if work.has_changed_on_disk() {
        let news = format!("{} has been changed since you opened it.", files::shown(&work.path));
        commands.queue(
            Dialog::new("The file has changed", &news)
                .cancel("Cancel")
                .choice("Save as…", act(ask_where))
                .choice("Overwrite it", write),
        );
    } else {
        commands.queue(write);
    }
}

pub(super) fn ask_where(mut commands: Commands, work: Res<Workpiece>) {
    let advice = "A name that ends in .ron saves RON. Any other, such as .in, saves judge text.";
    commands.queue(files::ask_where("Save as", advice, work.path.clone(), |path| act_with(save_as, path)));
}

fn save_as(In(path): In<PathBuf>, mut work: ResMut<Workpiece>, mut store: ResMut<Store>, mut notices: ResMut<Notices>) {
    let path = one_spelling(&path);
    let before = work.path.clone();
    let losses = match work.save_as(&path) {
        Ok(losses) => losses,
        Err(error) => return notices.warn(error.to_string()),
    };
    if work.path == path {
        store.set_draft(&before, None);
        store.add_made_file(&path);
    }
    notices.say(format!("Saved {}", files::shown(&path)));
    if !losses.is_empty() {
        notices.warn(format!("Save as .ron to keep everything:\n{}", losses.join("\n")));
    }
    if let Some(answers) = stale_answers(&work, &path) {
        notices.warn(format!(
            "{} no longer has the right answers. `tiltboard score` prints them.",
            files::shown(&answers)
        ));
    }
}

/// The answer file beside judge text, if it does not match what was saved.
fn stale_answers(work: &Workpiece, path: &Path) -> Option<PathBuf> {
    let answers = answers::read_paired(path, Format::of_name(path)).ok()?.pop()?;
    let scores: Vec<_> = work.state().pack.levels().map(|level| level.board.score(level.tilts())).collect();
    verify::compare(&scores, &answers).iter().any(|verdict| !verdict.is_right()).then(|| answers.name().into())
}
