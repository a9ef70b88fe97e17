//! The game's flows, driven as a player would drive them, on a host in memory.

mod addresses;
mod daily;
mod drafts;
mod drawing;
mod editing;
mod explaining;
mod help;
mod imports;
mod keyboards;
mod layout;
mod memory;
mod menus;
mod monkey;
mod playback;
mod player;
mod playing;
mod saving;
mod sharing;

use bevy::prelude::*;

use self::{memory::Machine, player::Player};
use super::{
    Current, EditorDocument, Opening,
    host::{FileName, Input, Key, Phase},
    packs::Origin,
    screen::Screen,
};
use crate::{
    format::{Document, Level, Source},
    rules::{Board, Side},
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

/// Three levels, with comments and recordings.
const PACK: &str = include_str!("../../../tests/fixtures/version-1.ron");

const UP: Key = Key::Arrow(Side::North);
const RIGHT: Key = Key::Arrow(Side::East);
const DOWN: Key = Key::Arrow(Side::South);
const LEFT: Key = Key::Arrow(Side::West);
const UNDO: Key = Key::Char('z');
const REDO: Key = Key::Char('y');
const SAVE: Key = Key::Ctrl('s');

fn board(diagram: &str) -> Board {
    diagram.parse().unwrap()
}

fn loose(level: impl Into<Level>) -> Current {
    Current::single("Test", level.into(), Origin::Loose)
}

fn playing(machine: &Machine, diagram: &str) -> Player {
    Player::open(machine, Opening::Play(loose(board(diagram))))
}

/// As `tiltboard edit FILE` does.
fn editor_on(machine: &Machine, file: &str) -> Opening {
    Opening::Edit(Some(EditorDocument::read(&mut machine.launch(), &FileName(file.into())).unwrap().into()))
}

fn editing(machine: &Machine, file: &str) -> Player {
    Player::open(machine, editor_on(machine, file))
}

fn machine_with(file: &str, content: impl Into<Vec<u8>>) -> Machine {
    Machine::default().put(file, content).clone()
}

fn levels_in(machine: &Machine, file: &str) -> Vec<Level> {
    Document::parse(&Source::new(file, machine.bytes(file))).unwrap().pack.levels
}

/// The keys that clear a board.
fn solution(board: &Board) -> Vec<Key> {
    crate::solve::solve(board, default(), &|| false).tilts.iter().map(|tilt| Key::Arrow(tilt.rolls())).collect()
}
