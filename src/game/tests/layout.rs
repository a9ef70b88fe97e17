//! What holds on every screen at every size.

use std::collections::HashSet;

use super::*;
use crate::game::ui::{Direction, Length, Role, Room};

/// Asserts what a host relies on, and what a player needs to read and press.
#[track_caller]
pub fn check(player: &Player) {
    let (root, mut ids) = (&player.view().root, HashSet::new());
    for element in root.descendants() {
        let look = &element.look;
        assert!(look.id.iter().all(|id| ids.insert(id)), "two of {:?}", look.id);
        match &look.role {
            Role::Text(lettering) => assert!(lettering.size >= 12.0, "{lettering:?}"),
            Role::Button => {
                let has_words = element
                    .descendants()
                    .any(|part| matches!(&part.look.role, Role::Text(own) if own.text.contains(char::is_alphanumeric)));
                assert!(look.layout.min_height >= 44.0 && (has_words || !look.label.is_empty()), "{look:?}");
            }
            Role::Board | Role::Field { .. } | Role::Figure | Role::Slider { .. } => {
                assert!(!look.label.is_empty(), "{look:?}")
            }
            _ => {}
        }
    }
    let notices = root.descendants().filter(|element| element.look.role == Role::Status);
    assert_eq!(Vec::from_iter(notices.map(|place| place.look.layout.is_overlay)), [false], "{}", player.text());
}

#[test]
fn upright_the_board_has_the_whole_width_and_the_controls_are_below() {
    let mut player = playing(&Machine::default(), CORNER);
    player.host().view = Vec2::new(360.0, 640.0);
    let screen = player.frame().element("play screen");
    let [_, board, controls] = &screen.children[..] else { panic!("not a header, a board and controls") };
    assert_eq!((screen.look.layout.direction, board.look.layout.height), (Direction::Column, Length::Px(360.0)));
    assert!(
        board.look.role == Role::Board && controls.descendants().any(|part| part.look.id.as_deref() == Some("undo"))
    );
}

#[test]
fn a_large_view_is_magnified_and_a_small_one_is_not_shrunk() {
    let zoom = |width, height| Room::of(Vec2::new(width, height)).zoom;
    assert_eq!(
        [zoom(320.0, 320.0), zoom(360.0, 640.0), zoom(1280.0, 720.0), zoom(3840.0, 2160.0)],
        [1.0, 1.0, 1.0, 3.0]
    );
}

#[test]
fn a_notice_stays_on_its_screen_and_goes_in_time() {
    let mut player = playing(&Machine::default(), CORNER);
    player.press([RIGHT, SAVE, Key::Enter]).sees("Saved").press([Key::Escape]).lacks("Saved");
    player.click("play").press([SAVE, Key::Enter]).sees("Saved").host().clock += std::time::Duration::from_secs(6);
    player.frame().lacks("Saved");
}

#[test]
fn east_asian_text_is_cut_by_its_width() {
    let level = Level { title: "迷".repeat(30), ..board(CORNER).into() };
    Player::open(&Machine::default(), Opening::Play(loose(level))).sees(&format!("\n{}…\n", "迷".repeat(20)));
}

#[test]
fn the_board_and_each_tilt_are_told_in_words() {
    let mut player = playing(&Machine::default(), CORNER);
    assert_eq!(
        player.element("board").look.label,
        "A board of 3 rows and 3 columns; places are row, then column. 1 ball at (1, 1). 2 squares at (1, 3), (3, 1). \
         1 hole at (2, 1). Walls right of (2, 1). Walls below (1, 2), (2, 1), (2, 2)."
    );
    assert_eq!(player.press([RIGHT]).view().news, "Rolled right. 1 square collected. 1 ball at (1, 3). 1 square left.");
}
