//! Saving the playback as a GIF, off the frame thread.

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use bevy::prelude::*;

use crate::{
    format::{WriteError, unused_name, write_file},
    game::{
        Frame, files,
        job::{Job, Workers},
        screens::Current,
        store::Store,
        ui::{Notices, act_with},
    },
    picture::Subject,
    sim::History,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, finish.in_set(Frame::React));
}

/// An export under way. Removing it cancels the export, which leaves no file.
#[derive(Resource)]
pub(super) struct Export {
    job: Job<Result<PathBuf, WriteError>>,
    percent: Arc<AtomicUsize>,
}

impl Export {
    pub fn percent(&self) -> usize {
        self.percent.load(Ordering::Relaxed)
    }
}

pub(super) fn ask(mut commands: Commands, current: Res<Current>, store: Res<Store>) {
    let suggested = unused_name(&store.subfolder("recordings"), &current.name(), "gif", Path::exists);
    commands.queue(files::ask_where("Export a GIF", "An animation of the whole recording.", suggested, |path| {
        act_with(begin, path)
    }));
}

fn begin(
    In(path): In<PathBuf>,
    mut commands: Commands,
    current: Res<Current>,
    history: Res<History>,
    workers: Res<Workers>,
) {
    let (level, tilts, percent) = (current.level().clone(), history.tilts().clone(), Arc::new(AtomicUsize::new(0)));
    let progress = percent.clone();
    let job = workers.start(move |shift| {
        let go_on = |begun: usize| {
            let done = 100 * begun / tilts.len().max(1);
            if progress.swap(done, Ordering::Relaxed) != done {
                shift.wake();
            }
            !shift.is_cancelled()
        };
        let subject = Subject { title: &level.title, board: &level.board, tilts: &tilts };
        write_file(&path, |file| subject.write_gif(file, &go_on)).map(|()| path)
    });
    commands.insert_resource(Export { job, percent });
}

pub(super) fn cancel(mut commands: Commands) {
    commands.remove_resource::<Export>();
}

fn finish(mut commands: Commands, export: If<Res<Export>>, mut notices: ResMut<Notices>) {
    match export.job.finished() {
        None => return,
        Some(Ok(path)) => notices.say(format!("Saved {}", files::shown(&path))),
        Some(Err(error)) => notices.warn(error.to_string()),
    }
    commands.remove_resource::<Export>();
}
