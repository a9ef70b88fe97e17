//! Where the player can go, and the way back. A screen asks for a [`Route`], and so imports no other screen.

use bevy::prelude::*;

use super::{
    packs::{Current, Origin},
    saves::Attempts,
    screen::Screen,
    ui::Action,
};
use crate::{format::Recording, rules::Tilts};

#[derive(Clone, Debug)]
pub enum Route {
    Title,
    /// The packs, open at a level.
    Levels(Option<Current>),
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

/// What playback shows.
#[derive(Clone, Debug)]
pub struct Showing {
    pub current: Current,
    /// The level's best solution if none.
    pub recording: Option<Recording>,
    /// Whether this looks back on a game, and so stays on its level.
    pub is_review: bool,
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
        Self::Watch(Showing { recording: current.level().recording.clone(), current, is_review: false })
    }

    pub fn screen(&self) -> Screen {
        match self {
            Self::Title => Screen::Title,
            Self::Levels(_) => Screen::Levels,
            Self::Settings => Screen::Settings,
            Self::Controls => Screen::Controls,
            Self::Play(..) => Screen::Play,
            Self::Watch(_) => Screen::Watch,
            Self::Work => Screen::Work,
            Self::Editor(_) => Screen::Editor,
        }
    }

    /// Where Back leads when the player came from nowhere.
    fn parent(&self) -> Self {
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

/// The screens that Back leads to, the nearest last.
#[derive(Resource, Default)]
pub struct Visited(Vec<Route>);

impl Visited {
    /// Where `go` leads from the screen that `left` would return to.
    pub fn follow(&mut self, go: Go, left: Option<Route>) -> Route {
        match go {
            Go::To(route) => {
                self.0.extend(left);
                route
            }
            Go::Instead(route) => {
                self.0.pop_if(|before| {
                    before.screen() == route.screen() && left.is_some_and(|left| left.screen() != route.screen())
                });
                route
            }
            Go::Back => match (self.0.pop(), left) {
                // The player may have gone on to other levels since the list was left.
                (Some(Route::Levels(_)), Some(Route::Play(current, _))) => Route::Levels(Some(current)),
                (Some(before), _) => before,
                (None, left) => left.map_or(Route::Title, |left| left.parent()),
            },
        }
    }
}
