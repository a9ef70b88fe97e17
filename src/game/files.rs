//! Choosing files to open and to save.

use std::{
    path::{self, Path, PathBuf},
    time::Duration,
};

use bevy::prelude::*;

use super::{
    Frame, Shelf,
    job::{Job, Workers},
    screens::{self, Screen},
    ui::{Action, Dialog, Notices, act_with},
};
use crate::format::printable;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (open_dropped, take_choice).in_set(Frame::React));
}

/// What to do with a chosen path.
pub(super) type Then = fn(PathBuf) -> Action;

/// The system's file dialog is open.
#[derive(Resource)]
struct Choosing(Job<Action>);

/// Shows the system's file dialog, or `typed` on a system that has none.
fn choose(world: &mut World, show: impl FnOnce() -> Option<PathBuf> + Send + 'static, then: Then, typed: Dialog) {
    let job = world.resource::<Workers>().start(move |shift| match show() {
        Some(path) => then(path),
        // A missing dialog looks like a cancelled one, except that nobody could cancel so fast.
        None if shift.elapsed() < Duration::from_millis(400) => {
            Action::new(move |world| world.insert_resource(typed.clone()))
        }
        None => Action::new(|_| {}),
    });
    world.insert_resource(Choosing(job));
    // The game waits, so that the path meets the screen that asked for it.
    let cancel = Action::new(|world| drop(world.remove_resource::<Choosing>()));
    world.insert_resource(
        Dialog::new("Choose a file", "The file dialog is in another window.").cancel_with("Cancel", cancel),
    );
}

fn take_choice(mut commands: Commands, choosing: If<Res<Choosing>>) {
    let Choosing(job) = &**choosing;
    if let Some(action) = job.finished() {
        commands.run_system_cached(Dialog::dismiss);
        commands.queue(action);
    }
}

const NO_DIALOG: &str = "This system has no file dialog, so type the path.";

/// Lets the player pick a file, and opens it.
pub(super) fn browse(world: &mut World) {
    let then: Then = |path| act_with(open, path);
    let typed = Dialog::new("Open a file", &format!("{NO_DIALOG} Dropping a file on the window opens it too."));
    let typed = typed.asking("").answer("OK", move |path| then(path.trim().into())).cancel("Cancel");
    choose(world, || rfd::FileDialog::new().set_title("Open levels or a recording").pick_file(), then, typed);
}

fn open_dropped(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.run_system_cached(Dialog::dismiss);
            commands.run_system_cached_with(open, path_buf.clone());
        }
    }
}

/// Opens a file for what the player is doing: editing, watching or playing.
fn open(In(path): In<PathBuf>, mut commands: Commands, screen: Res<Screen>) {
    // Made absolute, a file named `-` is a file, and the frame never waits on standard input.
    let path = path::absolute(&path).unwrap_or(path);
    if *screen == Screen::Editor {
        return commands.run_system_cached_with(screens::editor::open_file, (path, 0));
    }
    match Shelf::open(&path) {
        Err(error) => commands.queue(unreadable(error.to_string())),
        Ok(shelf) if shelf.len() == 0 => commands.queue(unreadable(format!("{} has no levels", shown(&path)))),
        Ok(shelf) if *screen == Screen::Watch => {
            commands.run_system_cached_with(screens::watch::start_case, (shelf, 0))
        }
        Ok(shelf) if shelf.len() == 1 => commands.run_system_cached_with(screens::play::start, (shelf, 0)),
        Ok(shelf) => commands.run_system_cached_with(screens::levels::show, Some((shelf, 0))),
    }
}

/// The dialog for a file that cannot be opened. The lines after the first mark the place.
pub(super) fn unreadable(error: String) -> Dialog {
    let (message, excerpt) = error.split_once('\n').unwrap_or((&error, ""));
    Dialog::new("That file cannot be opened", message).quoting(excerpt).cancel("OK")
}

/// A path as text for the screen.
pub(super) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Asks where to save, starting from `suggested`. An existing file is replaced only when the player agrees.
pub(super) fn ask_where(title: &str, advice: &str, suggested: PathBuf, then: Then) -> Dialog {
    let (folder, shown_path) = (suggested.parent().unwrap_or(Path::new("")).to_owned(), shown(&suggested));
    let name = suggested.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let picker = rfd::FileDialog::new().set_title(title).set_directory(&folder).set_file_name(name);
    // A bare name stays in the suggested folder; a whole path replaces it.
    let save = move |typed: String| act_with(confirm_replacing, (folder.join(typed.trim()), then));
    let dialog = |advice| Dialog::new(title, advice).asking(&shown_path).answer("Save", save.clone());
    let typed = dialog(NO_DIALOG).cancel("Cancel");
    let browse = Action::new(move |world| {
        let picker = picker.clone();
        choose(world, || picker.save_file(), then, typed.clone());
    });
    dialog(advice).choice("Browse…", browse).cancel("Cancel")
}

fn confirm_replacing(In((path, then)): In<(PathBuf, Then)>, mut commands: Commands, mut notices: ResMut<Notices>) {
    if path.is_dir() {
        notices.warn(format!("{} is a folder. Nothing was saved.", shown(&path)));
    } else if path.exists() {
        let question = format!("{} exists already.", shown(&path));
        commands.queue(Dialog::new("Replace that file?", &question).cancel("Keep it").choice("Replace it", then(path)));
    } else {
        commands.queue(then(path));
    }
}
