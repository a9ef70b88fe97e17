//! Tilts, undo, hints and results.

use tempfile::tempdir;

use super::*;
use crate::{format::Document, game::stage::Flourish, rules::Cell, sim::Pace};

#[test]
fn keys_pressed_in_a_roll_are_queued_and_hurry_it() {
    let folder = tempdir().unwrap();
    let mut player = Player::playing(folder.path(), CORNER);
    player.press([RIGHT]);
    let advance = player.app.world().resource::<Roll>().advance(Cell::new(0, 0), 0.0);
    assert!(matches!(advance, Some((Side::East, part)) if part > 0.0), "the ball moves on the key's own frame");
    player.press([DOWN, LEFT, UP, RIGHT]);
    assert_eq!(player.history().queued(), 2);
    assert!(player.app.world().resource::<Pace>().speed > 2.0);
    player.sees("tilt 3 - score 2/2 - cleared").sees("It cannot be done in fewer");
}

#[test]
fn a_tilt_that_moves_nothing_nudges_and_is_not_counted() {
    let folder = tempdir().unwrap();
    let mut player = Player::playing(folder.path(), CORNER);
    player.press([LEFT]);
    assert!(
        player
            .app
            .world()
            .resource::<Messages<Flourish>>()
            .iter_current_update_messages()
            .eq([&Flourish::Nudge(Side::West)])
    );
    player.press([RIGHT, RIGHT, UP]).sees("tilt 1 - score 1/2");
}

#[test]
fn undo_and_redo_work_in_mid_roll_and_across_restarts() {
    let folder = tempdir().unwrap();
    let mut player = Player::playing(folder.path(), CORNER);
    player.press([RIGHT, DOWN, UNDO]).sees("tilt 1 - score 1/2");
    player.press([REDO, UNDO, UNDO]).sees("tilt 0 - score 0/2");
    player.press([REDO, REDO, REDO]).sees("tilt 2 - score 1/2");
    player.press([Keypress::Char('r'), DOWN]).sees("tilt 1 - score 0/2");
    player.press([UNDO, UNDO]).sees("tilt 2 - score 1/2");
    player.press([REDO, REDO]).sees("tilt 1 - score 0/2");
    player.press([UNDO, UNDO, LEFT]).sees("cleared");
}

#[test]
fn stars_follow_par() {
    let wander = [RIGHT, LEFT];
    let lane = "+---+---+---+---+\n|     o       # |\n+   +---+---+   +\n| #             |\n+---+---+---+---+";
    for (picture, keys, stars) in [
        (CORNER, vec![RIGHT, DOWN, LEFT], 3),
        (lane, vec![LEFT, DOWN, RIGHT, UP], 2),
        (CORNER, [&wander[..], &[RIGHT, DOWN, LEFT]].concat(), 1),
    ] {
        let folder = tempdir().unwrap();
        Player::playing(folder.path(), picture).press(keys).sees("cleared").sees(if stars == 3 {
            ": par"
        } else {
            "over par"
        });
        assert_eq!(Store::at(folder.path().into()).record(&board(picture)).stars(), stars);
    }
}

#[test]
fn hints_lead_to_a_shortest_finish() {
    let folder = tempdir().unwrap();
    let mut player = Player::playing(folder.path(), CORNER);
    player.press([RIGHT, LEFT]);
    for (hint, key) in [
        ("right →\nThe shortest finish takes 3", RIGHT),
        ("down ↓\nThe shortest finish takes 2", DOWN),
        ("left ←", LEFT),
    ] {
        player.click("Hint").sees(hint).press([key]);
    }
    player.sees("cleared");
}

#[test]
fn a_dead_end_rewinds_to_the_last_position_that_could_win() {
    let folder = tempdir().unwrap();
    let mut player = Player::playing(folder.path(), CORNER);
    player.press([RIGHT, LEFT, DOWN]).sees("dead end").click("Rewind").sees("tilt 2 - score 1/2\n");
    // Here the level is lost long before the last tilt.
    let trap = "+---+---+---+\n|     o   # |\n+---+   +   +\n|   | # |   |\n+---+---+---+";
    let mut player = Player::playing(folder.path(), trap);
    player
        .press([RIGHT, LEFT, RIGHT])
        .sees("tilt 3 - score 1/2 - dead end")
        .press([Keypress::Enter])
        .sees("tilt 0 - score 0/2\n");
}

#[test]
fn levels_that_cannot_be_emptied_say_so() {
    let folder = tempdir().unwrap();
    let lane = |cells: &str| Player::playing(folder.path(), &format!("+---+---+---+\n{cells}\n+---+---+---+"));
    lane("| o   # | # |").sees("The best possible score is 1").press([RIGHT]).sees("score 1/2 - cleared");
    lane("| o   #   x |").press([RIGHT]).sees("score 1/1 - cleared");
    lane("|     #     |").sees("no balls").press([RIGHT]).sees("tilt 0 - score 0/1\n");
    lane("| o         |").sees("Tilt as you please").press([RIGHT, LEFT]).sees("tilt 2 - score 0/0\n");
}

#[test]
fn a_saved_run_is_a_true_recording_and_replaces_nothing_unasked() {
    let folder = tempdir().unwrap();
    let (mut player, path) = (Player::playing(folder.path(), CORNER), folder.path().join("recordings/run.ron"));
    player.press([RIGHT, DOWN]).click("Save run").answer("run.ron").sees("Saved");
    player
        .press([LEFT])
        .sees("cleared")
        .click("Save run")
        .answer("run.ron")
        .sees("Replace that file?")
        .click("Keep it");
    let saved = Document::read(&path).unwrap().pack.levels.remove(0);
    assert_eq!(saved, Level::from(board(CORNER)).recorded("WN".parse().unwrap()));
}

#[test]
fn a_gamepad_rolls_with_its_pad_and_its_stick() {
    use bevy::input::gamepad::{
        RawGamepadAxisChangedEvent as Axis, RawGamepadButtonChangedEvent as Button, RawGamepadEvent,
    };
    let folder = tempdir().unwrap();
    let mut player = Player::playing(folder.path(), CORNER);
    let pad = player.app.world_mut().spawn(Gamepad::default()).id();
    let stick = |axis, value| RawGamepadEvent::Axis(Axis::new(pad, axis, value));
    for event in [
        RawGamepadEvent::Button(Button::new(pad, GamepadButton::DPadRight, 1.0)),
        stick(GamepadAxis::LeftStickY, -1.0),
        stick(GamepadAxis::LeftStickY, 0.0),
        stick(GamepadAxis::LeftStickX, -1.0),
    ] {
        player.app.world_mut().write_message(event);
        player.app.update();
    }
    player.sees("tilt 3 - score 2/2 - cleared");
}
