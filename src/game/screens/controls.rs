//! The page that lists the rules and the controls.

use bevy::prelude::*;

use super::{Screen, title};
use crate::game::ui::*;

type Section = (&'static str, &'static [(&'static str, &'static str)]);

const PLAY: Section = (
    "Play",
    &[
        ("Arrows, WASD", "Roll that way"),
        ("Drag or swipe", "Roll that way"),
        ("Z, Backspace", "Undo"),
        ("Y", "Redo"),
        ("R", "Restart"),
        ("H", "Hint"),
        ("Ctrl+S", "Save the run"),
    ],
);
const MENUS: Section = (
    "Everywhere",
    &[("Tab, arrows", "Choose a button"), ("Enter", "Press it"), ("Esc", "Go back"), ("Ctrl+O", "Open a file")],
);
const WATCH: Section = (
    "Playback",
    &[
        ("Space", "Play or pause"),
        ("← →", "Step"),
        ("↑ ↓", "Faster, slower"),
        ("Home, End", "Start, end"),
        ("0 to 9", "Seek by tenths"),
        ("PgUp, PgDn", "Change case"),
        ("T", "Take over"),
    ],
);
const PAD: Section = (
    "Gamepad",
    &[
        ("Pad, stick", "Roll or choose"),
        ("A, B", "Press, go back"),
        ("X, Y", "Undo, hint"),
        ("LB, RB", "Choose a button"),
    ],
);
const EDITOR: Section = (
    "Editor",
    &[
        ("Click an edge", "Wall"),
        ("Click a cell", "Piece"),
        ("Right click", "Erase"),
        ("1 to 4", "Choose a tool"),
        ("Arrows", "Move the cursor"),
        ("Space", "Piece there"),
        ("Shift+arrow", "Wall there"),
        ("R, M", "Rotate, mirror"),
        ("Z, Y", "Undo, redo"),
        ("T", "Test, and return"),
        ("PgUp, PgDn", "Change level"),
        ("Ctrl+S", "Save"),
    ],
);

pub(super) fn plugin(app: &mut App) {
    Screen::Controls.describe(app, describe);
}

fn section((name, controls): Section) -> Element {
    let lines = controls.iter().map(|&(keys, effect)| row([text(keys, 14.0).bold().width(122.0), caption(effect)]));
    column([heading(name, 19.0).tone(Tone::Accent)]).with(lines).gap(10.0)
}

fn describe(mut view: ResMut<View>) {
    let rules = "Every ball rolls until it meets a wall or another ball. It collects the squares on its way. \
                 A ball that falls into a hole is gone, and the hole becomes floor.";
    let columns = [vec![PLAY, MENUS], vec![WATCH, PAD], vec![EDITOR]]
        .map(|sections| column(sections.into_iter().map(section)).gap(24.0));
    let content = column([callout(Tone::AccentWash, [text(rules, 15.0)]), shared_row(columns)]).gap(20.0);
    *view = View {
        title: "Controls".into(),
        body: page("Controls", act(title::show), content).named("controls"),
        ..default()
    };
}
