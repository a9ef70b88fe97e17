//! Carrying out what the game asks for.

use std::{
    path::PathBuf,
    thread,
    time::{Duration, Instant},
};

use bevy::{
    clipboard::Clipboard,
    prelude::*,
    window::{MonitorSelection, WindowMode},
};

use super::{
    paths::{path_of, spelled},
    sound::Speaker,
    threads::{Inbox, Threads},
};
use crate::game::host::{FileName, Input, Picked, Request, Requests};

pub(super) fn carry_out(
    mut requests: ResMut<Requests>,
    mut threads: ResMut<Threads>,
    mut clipboard: ResMut<Clipboard>,
    mut speaker: ResMut<Speaker>,
    mut window: Single<&mut Window>,
    mut exit: MessageWriter<AppExit>,
) {
    for request in requests.drain(..) {
        match request {
            Request::Disk(task) => threads.on_disk(task),
            Request::Start(id, job) => threads.run(id, job),
            Request::Cancel(id) => threads.cancel(id),
            Request::PickToOpen => pick(threads.inbox.clone(), Picked::Open, || rfd::FileDialog::new().pick_file()),
            Request::PickToSave(suggested) => {
                let dialog = rfd::FileDialog::new().set_file_name(suggested.last_part());
                let dialog = dialog.set_directory(path_of(&suggested).with_file_name(""));
                pick(threads.inbox.clone(), Picked::Save, || dialog.save_file());
            }
            Request::Play(samples, volume) => speaker.play(samples, volume),
            Request::Copy(text) => {
                if clipboard.set_text(&text).is_err() {
                    threads.inbox.post(Input::NotCopied(text));
                }
            }
            Request::Paste => threads
                .inbox
                .post(Input::Paste(clipboard.fetch_text().poll_result().and_then(Result::ok).unwrap_or_default())),
            // The game asks these only of a page.
            Request::Address(..) | Request::SavePage(..) | Request::WatchLean(_) => {}
            Request::ToggleFullScreen => {
                let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
                window.mode = if window.mode == WindowMode::Windowed { full } else { WindowMode::Windowed };
            }
            Request::Quit => _ = exit.write(AppExit::Success),
        }
    }
}

fn pick(inbox: Inbox, chosen: fn(FileName) -> Picked, show: impl FnOnce() -> Option<PathBuf> + Send + 'static) {
    thread::spawn(move || {
        let started = Instant::now();
        inbox.post(Input::Picked(match show() {
            Some(path) => chosen(spelled(&path)),
            // A missing dialog looks like a cancelled one, except that nobody could cancel so fast.
            None if started.elapsed() < Duration::from_millis(400) => Picked::NoDialog,
            None => Picked::Cancelled,
        }));
    });
}
