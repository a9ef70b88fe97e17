//! Shortcuts on other layouts, inputs within one frame, and gamepads.

use super::*;
use crate::game::{
    self,
    host::{KeyStroke, PadButton, Request},
};

/// The tilts made after the keys, each as what it types and where it is, from one tilt into the level.
fn made_after(keys: &[(&str, &str)]) -> String {
    let mut player = playing(&Machine::default(), CORNER);
    player.press([RIGHT]).settle();
    for (key, code) in keys {
        player.give(Input::Key(KeyStroke::new(key, code, false, false, false))).settle();
    }
    crate::rules::Tilts::from(player.history().made().to_vec()).to_string()
}

#[test]
fn a_key_means_the_letter_on_it() {
    // AZERTY's Z and Colemak's R are where a US keyboard has W and S.
    assert_eq!(made_after(&[("z", "KeyW")]), "");
    assert_eq!(made_after(&[("r", "KeyS")]), "");
    assert_eq!(made_after(&[("s", "KeyD"), ("w", "KeyZ")]), "WNS");
    assert_eq!(made_after(&[("Z", "KeyZ")]), "");
}

#[test]
fn a_key_with_no_use_or_no_latin_letter_means_its_place() {
    assert_eq!(made_after(&[("ы", "KeyS"), ("ф", "KeyA")]), "WNE");
    assert_eq!(made_after(&[("я", "KeyZ")]), "");
    assert_eq!(made_after(&[("o", "KeyS")]), "WN");
    // Dvorak's P is in the place of R, and must not restart.
    assert_eq!(made_after(&[("p", "KeyR")]), "W");
    assert!(KeyStroke::new("é", "Digit2", false, false, false).meanings.contains(&Key::Char('2')));
}

#[test]
fn ctrl_never_rolls() {
    for typed in ["s", "ы"] {
        let mut player = playing(&Machine::default(), CORNER);
        player.press([RIGHT]).give(Input::Key(KeyStroke::new(typed, "KeyS", true, false, false))).is_asked("save as");
        assert_eq!(player.history().goal(), 1);
    }
}

#[test]
fn a_held_key_repeats_undo_but_not_a_tilt() {
    let mut player = playing(&Machine::default(), CORNER);
    let held = |key| Input::Key(KeyStroke { meanings: vec![key], is_repeat: true });
    player.press([RIGHT, DOWN]).give(held(LEFT)).sees("tilt 2").give(held(UNDO)).sees("tilt 1");
}

#[test]
fn each_input_of_one_frame_meets_the_screen_that_the_last_led_to() {
    let mut player = Player::open(&Machine::default(), Opening::Title);
    for key in [Key::Tab, Key::Enter, Key::Enter, RIGHT] {
        game::give(player.app.world_mut(), Input::Key(key.into()));
    }
    player.sees("First tilt - tilt 1 - score 1/1 - cleared");
}

#[test]
fn a_gamepad_rolls_undoes_and_goes_back() {
    let mut player = playing(&Machine::default(), CORNER);
    for button in [PadButton::Towards(Side::East), PadButton::Towards(Side::South), PadButton::X] {
        player.give(Input::Pad(button));
    }
    player.sees("tilt 1 - score 1/2").give(Input::Pad(PadButton::B)).is_on(Screen::Title);
}

#[test]
fn f11_works_even_in_a_text_field() {
    let mut player = playing(&Machine::default(), CORNER);
    player.press([RIGHT, SAVE, Key::F11]);
    assert!(
        player.view().is_typing() && player.requests.iter().any(|request| matches!(request, Request::ToggleFullScreen))
    );
}

#[test]
fn arrows_move_the_focus_to_the_nearest_button_in_line() {
    let mut player = Player::open(&Machine::default(), Opening::Title);
    let places = [
        ("play", 0.0, 0.0, 100.0),
        ("daily", 0.0, 50.0, 45.0),
        ("endless", 55.0, 50.0, 45.0),
        ("open", 55.0, 100.0, 45.0),
    ];
    player.host().places = places.map(|(id, x, y, width)| (id.into(), Rect::new(x, y, x + width, y + 44.0))).into();
    for (key, id) in
        [(DOWN, "daily"), (RIGHT, "endless"), (RIGHT, "endless"), (DOWN, "open"), (LEFT, "daily"), (UP, "play")]
    {
        assert_eq!(player.press([key]).view().focus.as_deref(), Some(id));
    }
}
