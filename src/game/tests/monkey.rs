//! Thousands of random inputs across all screens.

use std::collections::HashSet;

use rand::{RngExt, seq::IndexedRandom};

use super::*;
use crate::{
    game::{
        OpenPack,
        host::Picked,
        ui::shortcuts::{CHOOSE, SECTIONS},
    },
    generate::seeded,
};

#[test]
fn random_input_never_panics_or_gets_stuck() {
    let listed = Vec::from_iter(SECTIONS.iter().flat_map(|section| section.shortcuts).copied());
    let keys = Vec::from_iter(listed.iter().flat_map(|shortcut| shortcut.keys).copied());
    let sizes = [(1280.0, 720.0), (360.0, 640.0), (844.0, 390.0), (800.0, 620.0)].map(Vec2::from);
    let (mut random, mut visited, mut bound) = (seeded(7), HashSet::new(), vec![&CHOOSE]);
    for round in 0..16 {
        let machine = machine_with("/home/pack.ron", PACK);
        let opening = match round % 4 {
            0 => Opening::Watch { current: OpenPack::campaign()[0].at(round), recording: None, speed: 2.0 },
            1 => Opening::Play(loose(board(CORNER))),
            _ => Opening::Title,
        };
        let mut player = Player::open(&machine, opening);
        player.host().view = sizes[round / 4];
        for _ in 0..500 {
            let controls = Vec::from_iter(player.view().controls().filter(|id| *id != "quit").cloned());
            let point = [(); 2].map(|()| random.random_range(-1.0..7.0));
            match random.random_range(0..40) {
                0 => player.drop_file("/home/pack.ron"),
                1 => player.give(Input::Picked(Picked::NoDialog)),
                2 if point[0] < 3.0 => player.give(Input::SavesChanged),
                2 => player.paste(concat!(include_str!("../../../levels/two-cases.in"), "Sample Output\n2\n3\n")),
                3..=6 => player.touch(0, *[Phase::Down, Phase::Dragged, Phase::Up].choose(&mut random).unwrap(), point),
                7..=20 => player.click(controls.choose(&mut random).expect("there is always something to press")),
                _ => player.press([*keys.choose(&mut random).unwrap()]),
            };
            layout::check(&player);
            visited.insert(player.screen());
            for shortcut in player.view().shortcuts() {
                bound.extend(Some(shortcut).filter(|own| !bound.contains(own)));
            }
        }
        player.press([Key::Escape; 60]).is_on(Screen::Title).relaunch().lacks("damaged");
    }
    assert_eq!(visited.len(), include_str!("../screens/mod.rs").matches("::plugin,").count(), "{visited:?}");
    assert_eq!(listed.iter().find(|shortcut| !bound.contains(shortcut)), None, "is listed but never bound");
}
