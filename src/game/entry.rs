//! Where a host starts the game, and gives it input.

use bevy::prelude::*;

use super::{
    closing,
    documents::{self, EditorDocument},
    host::{self, Chance, Host, Input, Jobs, Phase, on_disk},
    packs::{self, Current},
    prompts,
    route::{Go, Route},
    saves,
    screen::Screen,
    screens::{self, PlaybackSpeed},
    showing::Showing,
    stage, step,
    ui::{self, Dialog, View, Waiting},
    visited::Visited,
};
use crate::{format::Recording, generate::seeded, sim::SimPlugin};

/// What the game shows first.
pub enum Opening {
    /// The title screen.
    Title,
    /// The title screen, behind the message about a file that could not be opened.
    Error(String),
    /// Whatever a page's address has after its `#`.
    Address(String),
    /// A level to play.
    Play(Current),
    /// Playback.
    Watch {
        /// The case to start with.
        current: Current,
        /// What to play on it; its best solution if none.
        recording: Option<Recording>,
        /// 1 is natural.
        speed: f32,
    },
    /// The editor, on a file or else on its list of work.
    Edit(Option<Box<EditorDocument>>),
}

/// Adds the game to an app that has Bevy's `TimePlugin`.
pub fn start(app: &mut App, host: Host, seed: u64, opening: Opening) {
    app.insert_resource(host).insert_resource(Chance(seeded(seed))).add_plugins((
        SimPlugin,
        step::plugin,
        host::plugin,
        saves::plugin,
        ui::plugin,
        stage::plugin,
        packs::plugin,
        documents::plugin,
        prompts::plugin,
        screens::plugin,
    ));
    saves::reload(app.world_mut());
    // The disk works in order, so the saves are in by then.
    on_disk(app.world_mut(), |_| (), |world, ()| open(world, opening));
}

fn open(world: &mut World, opening: Opening) {
    match opening {
        Opening::Title => Go::To(Route::Title).apply(world),
        Opening::Error(error) => {
            Go::To(Route::Title).apply(world);
            Dialog::unreadable(&error).apply(world);
        }
        Opening::Address(address) => prompts::open_address(world, &address),
        Opening::Play(current) => Go::To(Route::play(current)).apply(world),
        Opening::Watch { current, recording, speed } => {
            world.insert_resource(PlaybackSpeed(speed));
            Go::To(Route::Watch(Showing::of(current, recording))).apply(world);
        }
        Opening::Edit(Some(document)) => documents::open_read(world, *document),
        Opening::Edit(None) => documents::open_editor(world),
    }
}

/// Whether the player's next input would meet the screen that it was meant for. If not, a host that
/// can should hold it back; the wait is short.
pub fn is_ready(world: &World) -> bool {
    world.contains_resource::<Screen>() && !world.resource::<Waiting>().holds_input()
}

/// Whether ending now would lose the editor's work, for a host that cannot wait for [`Input::Close`].
pub fn has_work_at_risk(world: &World) -> bool {
    world.resource::<documents::Documents>().at_risk().is_some()
}

/// Handles one input, and brings the [`View`] up to date.
pub fn give(world: &mut World, input: Input) {
    match input {
        Input::Key(stroke) => ui::key(world, &stroke),
        Input::Pad(button) => ui::pad(world, button),
        Input::Press(id) => ui::press(world, &id),
        Input::Focus(id) => world.resource_mut::<View>().focus = Some(id),
        Input::Edit(id, text) => ui::edit(world, &id, text),
        // Moves come by the hundred, and lead to no other screen. The frame catches up with them.
        Input::Gesture(id, gesture) if gesture.phase == Phase::Moved => return ui::gesture(world, &id, gesture),
        Input::Gesture(id, gesture) => ui::gesture(world, &id, gesture),
        Input::Picked(picked) => prompts::picked(world, picked),
        Input::Paste(text) => prompts::paste(world, text),
        Input::NotCopied(text) => prompts::copy_by_hand(world, &text),
        Input::Address(address) => {
            Dialog::dismiss(world);
            match world.resource_mut::<Visited>().step_to(&address) {
                Some(go) => go.apply(world),
                None => prompts::open_address(world, &address),
            }
        }
        Input::Failed(cause) => world.resource_mut::<ui::Notices>().warn(format!("That did not work: {cause}.")),
        Input::Progress(job, percent) => return world.resource::<Jobs>().report(job, percent),
        Input::Answer(job, answer) => world.resource_mut::<Jobs>().finish(job, answer),
        Input::Disk(result) => result.apply(world),
        Input::SavesChanged => saves::reload(world),
        Input::Close => closing::close(world),
    }
    step::respond(world);
}
