//! The game's flows, driven as a player would drive them, with no display.

mod editing;
mod menus;
mod monkey;
mod playback;
mod playing;
mod saving;

use std::{
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use bevy::{input::InputPlugin, prelude::*, time::TimeUpdateStrategy};

use super::{
    Opening, Shelf,
    shelf::Origin,
    store::Store,
    ui::{Action, Keypress, Keypresses, View},
};
use crate::{
    format::Level,
    rules::{Board, Side},
    sim::{History, Roll},
};

/// Par 3 (right, down, left). Down first loses the ball.
const CORNER: &str = "
    +---+---+---+
    | o       # |
    +   +---+   +
    | x |       |
    +---+---+   +
    | #         |
    +---+---+---+";

const UP: Keypress = Keypress::Arrow(Side::North);
const RIGHT: Keypress = Keypress::Arrow(Side::East);
const DOWN: Keypress = Keypress::Arrow(Side::South);
const LEFT: Keypress = Keypress::Arrow(Side::West);
const UNDO: Keypress = Keypress::Char('z');
const REDO: Keypress = Keypress::Char('y');

fn board(picture: &str) -> Board {
    picture.parse().unwrap()
}

fn shelf(level: impl Into<Level>) -> Shelf {
    Shelf::single("Test", level.into(), Origin::Loose)
}

struct Player {
    app: App,
    folder: PathBuf,
}

impl Player {
    fn open(folder: &Path, opening: Opening) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, InputPlugin, WindowPlugin::default(), AssetPlugin::default()))
            .init_asset::<Font>()
            .init_asset::<Image>()
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_micros(16_667)))
            .insert_resource(Store::at(folder.into()))
            .add_plugins(super::plugin);
        opening.apply(app.world_mut());
        app.update();
        Self { app, folder: folder.into() }
    }

    fn playing(folder: &Path, picture: &str) -> Self {
        Self::open(folder, Opening::Play(shelf(board(picture)), 0))
    }

    /// One frame for each key, so that later ones come in mid-roll.
    fn press(&mut self, keys: impl IntoIterator<Item = Keypress>) -> &mut Self {
        for key in keys {
            self.app.world_mut().resource_mut::<Keypresses>().0.push_back((key, false));
            self.app.update();
        }
        self
    }

    /// Every button that can be pressed, with its words.
    fn buttons(&mut self) -> Vec<(String, Action)> {
        let world = self.app.world_mut();
        let (mut children, mut actions) = (world.query::<&Children>(), world.query::<(Entity, &Action)>());
        let children = children.query(world);
        let words = |button| {
            Vec::from_iter(children.iter_descendants(button).filter_map(|part| Some(world.get::<Text>(part)?.as_str())))
                .join(" ")
        };
        actions.iter(world).map(|(button, action)| (words(button), action.clone())).collect()
    }

    fn run(&mut self, action: Action) -> &mut Self {
        action.apply(self.app.world_mut());
        self.app.update();
        self
    }

    /// Clicks the button with the shortest label that holds `label`.
    #[track_caller]
    fn click(&mut self, label: &str) -> &mut Self {
        let found =
            self.buttons().into_iter().filter(|(words, _)| words.contains(label)).min_by_key(|(words, _)| words.len());
        let (_, action) = found.unwrap_or_else(|| panic!("no button {label:?} in {}", self.screen()));
        self.run(action)
    }

    /// Fills in the dialog's field and confirms it.
    fn answer(&mut self, text: &str) -> &mut Self {
        let world = self.app.world_mut();
        *world.query::<&mut bevy::text::EditableText>().single_mut(world).unwrap() =
            bevy::text::EditableText::new(text);
        self.press([Keypress::Enter])
    }

    fn drop_file(&mut self, path: &Path) -> &mut Self {
        self.app
            .world_mut()
            .write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: path.into() });
        self.app.update();
        self
    }

    /// The window's title, then all the text in it.
    fn screen(&mut self) -> String {
        let world = self.app.world_mut();
        let texts = Vec::from_iter(world.query::<&Text>().iter(world).map(|text| text.0.clone()));
        format!("{}\n{}", world.resource::<View>().title, texts.join("\n"))
    }

    /// Runs frames until the screen says `words` with every ball at rest.
    #[track_caller]
    fn sees(&mut self, words: &str) -> &mut Self {
        let started = Instant::now();
        loop {
            let is_at_rest = self.app.world().resource::<Roll>().is_over(self.history());
            if is_at_rest && self.screen().contains(words) {
                return self;
            }
            assert!(started.elapsed() < Duration::from_secs(30), "no {words:?} in {}", self.screen());
            if is_at_rest {
                thread::sleep(Duration::from_millis(1));
            }
            self.app.update();
        }
    }

    fn history(&self) -> &History {
        self.app.world().resource()
    }

    /// Ends as a kill would, and starts again at the title screen.
    fn relaunch(&mut self) -> &mut Self {
        *self = Self::open(&self.folder, Opening::Title);
        self
    }
}
