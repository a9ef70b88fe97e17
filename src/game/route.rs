//! Where the player can go, and the way back. A screen asks for a [`Route`], and so imports no other screen.

use bevy::prelude::*;

use super::{
    packs::{Current, Origin},
    saves::Attempts,
    screen::Screen,
    showing::Showing,
    ui::Action,
};
use crate::rules::Tilts;

#[derive(Clone, Debug)]
pub enum Route {
    Title,
    /// The packs, open at a level.
    Levels(Option<Current>),
    Daily,
    Settings,
    Controls,
    Play(Current, Start),
    Watch(Showing),
    Work,
    Editor(DocumentId),
}

/// Where a game stands when its screen is entered.
#[derive(Clone, Debug)]
pub enum Start {
    /// As it was saved.
    Saved,
    /// As it was left for another screen, though it may have been won.
    Left(Attempts),
    /// After these tilts of a recording. A saved game stays behind it, to be undone into.
    TakenOver(Tilts),
}

/// One of the packs that this window has open in the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DocumentId(pub usize);

impl Route {
    pub fn play(current: Current) -> Self {
        Self::Play(current, Start::Saved)
    }

    /// Playback of a level's own recording.
    pub fn watch(current: Current) -> Self {
        Self::Watch(Showing::of(current.clone(), current.level().recording.clone()))
    }

    pub fn screen(&self) -> Screen {
        match self {
            Self::Title => Screen::Title,
            Self::Levels(_) => Screen::Levels,
            Self::Daily => Screen::Daily,
            Self::Settings => Screen::Settings,
            Self::Controls => Screen::Controls,
            Self::Play(..) => Screen::Play,
            Self::Watch(_) => Screen::Watch,
            Self::Work => Screen::Work,
            Self::Editor(_) => Screen::Editor,
        }
    }

    /// Where Back leads when the player came from nowhere.
    pub fn parent(&self) -> Self {
        match self {
            Self::Play(current, _) | Self::Watch(Showing { current, .. })
                if current.open.count() > 1 || matches!(current.open.origin, Origin::Campaign(_)) =>
            {
                Self::Levels(Some(current.clone()))
            }
            _ => Self::Title,
        }
    }
}

/// A request to change the screen, which is carried out before the next input.
#[derive(Resource, Clone, Debug)]
pub enum Go {
    /// Back then leads here.
    To(Route),
    /// This screen is done with. If the route leads to the screen before, that is a step back.
    Instead(Route),
    Back,
}

impl Go {
    pub fn action(self) -> Action {
        Action::of(self)
    }
}

impl Command for Go {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.insert_resource(self);
    }
}
