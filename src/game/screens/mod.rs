//! The screens. Each describes itself in the `View`, and its buttons and keys run its systems.

mod controls;
pub(super) mod editor;
mod fresh;
pub(super) mod levels;
pub(super) mod play;
mod settings;
mod thumbnails;
mod title;
pub(super) mod watch;

use bevy::prelude::*;

pub use editor::Workpiece;

use super::{Frame, Shelf, files, inquiry::Par, ui::Action};
use crate::format::{Level, Recording};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Screen>().init_resource::<Par>().add_plugins((
        controls::plugin,
        editor::plugin,
        fresh::plugin,
        levels::plugin,
        play::plugin,
        settings::plugin,
        title::plugin,
        watch::plugin,
    ));
}

/// A resource and not a Bevy state, which would change a frame after the board that goes with it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Screen {
    #[default]
    Title,
    Levels,
    Settings,
    Controls,
    Play,
    Watch,
    Editor,
}

impl Screen {
    /// Adds the system that describes this screen.
    fn describe<M>(self, app: &mut App, system: impl IntoSystem<(), (), M>) {
        app.add_systems(Update, system.in_set(Frame::Describe).run_if(resource_equals(self)));
    }

    /// The action that shows a screen which needs no setting up.
    fn show(self) -> Action {
        Action::new(move |world| world.insert_resource(self))
    }
}

/// The level being played or watched.
#[derive(Resource, Clone)]
pub(super) struct Current {
    pub shelf: Shelf,
    pub index: usize,
}

impl Current {
    fn level(&self) -> &Level {
        &self.shelf.pack.levels[self.index]
    }

    fn name(&self) -> String {
        self.shelf.name_of(self.index, 40)
    }

    /// The pack, and the level's place in it.
    fn whereabouts(&self) -> String {
        let pack = crate::format::shortened(&self.shelf.pack.title, 20);
        if self.shelf.len() == 1 { pack } else { format!("{pack} · {} of {}", self.index + 1, self.shelf.len()) }
    }
}

/// What the window shows first.
pub enum Opening {
    /// The title screen.
    Title,
    /// The title screen, behind the message about a file that could not be opened.
    Error(String),
    /// One level of a pack, to play.
    Play(Shelf, usize),
    /// Playback.
    Watch {
        /// The cases.
        shelf: Shelf,
        /// The one to start with.
        index: usize,
        /// What to play on it; its best solution if none.
        recording: Option<Recording>,
        /// 1 is natural.
        speed: f32,
    },
    /// The editor, on a file or else on the last unsaved work.
    Edit(Option<Workpiece>),
}

impl Command for Opening {
    type Out = ();

    fn apply(self, world: &mut World) {
        let mut commands = world.commands();
        match self {
            Self::Title => commands.run_system_cached(title::show),
            Self::Error(error) => {
                commands.run_system_cached(title::show);
                commands.queue(files::unreadable(error));
            }
            Self::Play(shelf, index) => commands.run_system_cached_with(play::start, (shelf, index)),
            Self::Watch { shelf, index, recording, speed } => {
                commands.run_system_cached_with(watch::start, (Current { shelf, index }, recording, None));
                commands.run_system_cached_with(watch::set_speed, speed);
            }
            Self::Edit(Some(work)) => commands.run_system_cached_with(editor::start, work),
            Self::Edit(None) => commands.run_system_cached(editor::resume),
        }
        world.flush();
    }
}
