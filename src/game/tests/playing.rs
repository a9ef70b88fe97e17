//! Tilts, undo, hints and results.

use super::*;
use crate::{
    game::stage::Flourish,
    rules::{Cell, Piece, Size},
    sim::{Pace, Roll},
};

#[test]
fn keys_pressed_in_a_roll_are_queued_and_hurry_it() {
    let machine = Machine::default();
    let mut player = playing(&machine, CORNER);
    player.press([RIGHT]);
    let advance = player.app.world().resource::<Roll>().advance(Cell::new(0, 0), 0.0);
    assert!(matches!(advance, Some((Side::East, part)) if part > 0.0), "the ball moves on the key's own frame");
    player.press([DOWN, LEFT, UP, RIGHT]);
    assert_eq!(player.history().queued(), 2);
    assert!(player.app.world().resource::<Pace>().speed > 2.0);
    player.sees("tilt 3 - score 2/2 - cleared").sees("It cannot be done in fewer");
}

#[test]
fn a_long_queue_catches_up_with_250_balls_and_slow_frames() {
    let mut crowd = Board::blank(Size::clamped(16, 16));
    crowd.size().cells().take(250).for_each(|cell| crowd.put(cell, Some(Piece::Ball)));
    let mut player = Player::open(&Machine::default(), Opening::Play(loose(crowd)));
    for key in [RIGHT, DOWN, LEFT, UP].repeat(25) {
        crate::game::give(player.app.world_mut(), Input::Key(key.into()));
    }
    assert_eq!(player.history().queued(), 100);
    // A second and a half, at ten frames a second.
    for _ in 0..15 {
        player.host().clock += std::time::Duration::from_millis(83);
        player.frame();
    }
    assert_eq!(player.history().place(), 100);
}

#[test]
fn a_tilt_that_moves_nothing_nudges_and_is_not_counted() {
    let machine = Machine::default();
    let mut player = playing(&machine, CORNER);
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
    let machine = Machine::default();
    let mut player = playing(&machine, CORNER);
    player.press([RIGHT, DOWN, UNDO]).sees("tilt 1 - score 1/2");
    player.press([REDO, UNDO, UNDO]).sees("tilt 0 - score 0/2");
    player.press([REDO, REDO, REDO]).sees("tilt 2 - score 1/2");
    player.press([Key::Char('r'), DOWN]).sees("tilt 1 - score 0/2");
    player.press([UNDO, UNDO]).sees("tilt 2 - score 1/2");
    player.press([REDO, REDO]).sees("tilt 1 - score 0/2");
    player.press([UNDO, UNDO, LEFT]).sees("cleared");
}

#[test]
fn stars_follow_par() {
    let wander = [RIGHT, LEFT];
    let lane = "+---+---+---+---+\n|     o       # |\n+   +---+---+   +\n| #             |\n+---+---+---+---+";
    for (diagram, keys, stars) in [
        (CORNER, vec![RIGHT, DOWN, LEFT], 3),
        (lane, vec![LEFT, DOWN, RIGHT, UP], 2),
        (CORNER, [&wander[..], &[RIGHT, DOWN, LEFT]].concat(), 1),
    ] {
        let machine = Machine::default();
        playing(&machine, diagram).press(keys).sees("cleared").sees(if stars == 3 { ": par" } else { "over par" });
        playing(&machine, diagram).sees(&format!("{stars} of 3 stars"));
    }
}

#[test]
fn a_dead_end_rewinds_to_the_last_position_that_could_win() {
    let machine = Machine::default();
    let mut player = playing(&machine, CORNER);
    player.press([RIGHT, LEFT, DOWN]).sees("dead end").click("rewind").sees("tilt 2 - score 1/2\n");
    // Here the level is lost long before the last tilt.
    let trap = "+---+---+---+\n|     o   # |\n+---+   +   +\n|   | # |   |\n+---+---+---+";
    let mut player = playing(&machine, trap);
    player
        .press([RIGHT, LEFT, RIGHT])
        .sees("tilt 3 - score 1/2 - dead end")
        .press([Key::Enter])
        .sees("tilt 0 - score 0/2\n");
}

#[test]
fn levels_that_cannot_be_emptied_say_so() {
    let machine = Machine::default();
    let lane = |cells: &str| playing(&machine, &format!("+---+---+---+\n{cells}\n+---+---+---+"));
    lane("| o   # | # |").sees("The best possible score is 1").press([RIGHT]).sees("score 1/2 - cleared");
    lane("| o   #   x |").press([RIGHT]).sees("score 1/1 - cleared");
    lane("|     #     |").sees("no balls").press([RIGHT]).sees("tilt 0 - score 0/1\n");
    lane("| o         |").sees("Tilt as you please").press([RIGHT, LEFT]).sees("tilt 2 - score 0/0\n");
}

#[test]
fn a_saved_run_is_a_true_recording_and_replaces_nothing_unasked() {
    let machine = Machine::default();
    let mut player = playing(&machine, CORNER);
    player.press([RIGHT, DOWN]).click("save run").answer("run").sees("Saved /home/run.ron");
    player.press([LEFT]).sees("cleared").click("save run").answer("run").is_asked("replace").press([Key::Enter]);
    assert_eq!(levels_in(&machine, "/home/run.ron"), [Level::from(board(CORNER)).recorded("WN".parse().unwrap())]);
}

#[test]
fn a_swipe_is_one_tilt_and_belongs_to_one_finger() {
    let mut player = playing(&Machine::default(), CORNER);
    player.drag([0.5, 0.5], [0.55, 0.5]).sees("tilt 0").drag([0.5, 0.5], [2.0, 0.7]).sees("tilt 1");
    player.touch(1, Phase::Down, [1.0, 0.5]).touch(2, Phase::Dragged, [1.0, 2.5]).sees("tilt 1");
    player.touch(1, Phase::Dragged, [1.0, 2.0]).touch(1, Phase::Dragged, [-2.0, 2.0]).sees("tilt 2");
}

#[test]
fn play_goes_on_while_the_solver_and_the_disk_do_nothing() {
    let machine = Machine::default();
    let mut player = Player::open(&machine, Opening::Title);
    (player.is_disk_stalled, player.is_solver_stalled) = (true, true);
    player.click("play").press([RIGHT]).sees("cleared").sees("Par: …").sees("1 of 3 stars");
    (player.is_disk_stalled, player.is_solver_stalled) = (false, false);
    player.frame().sees("3 of 3 stars").relaunch().click("levels").sees("★ 3 of 36");
}

#[test]
fn leaning_the_phone_tilts_once_each_time_from_how_it_was_held() {
    let mut player = Player::browse(&Machine::default(), "settings");
    player.click("play by tilting: on").paste(CORNER);
    assert!(player.requests.iter().any(|request| matches!(request, crate::game::host::Request::WatchLean(true))));
    for (lean, tilts) in
        [((5.0, 40.0), 0), ((12.0, 41.0), 0), ((25.0, 42.0), 1), ((30.0, 42.0), 1), ((20.0, 55.0), 1), ((6.0, 60.0), 2)]
    {
        player.host().lean = Some(lean.into());
        assert_eq!(player.frame().history().goal(), tilts, "{lean:?}");
    }
}
