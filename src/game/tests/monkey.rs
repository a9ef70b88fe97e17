//! Thousands of random inputs across all screens.

use std::collections::HashSet;

use rand::{RngExt, seq::IndexedRandom};
use tempfile::tempdir;

use super::*;
use crate::{
    game::{screens::Screen, ui::Dialog},
    generate::seeded,
};

#[test]
fn random_input_never_panics_or_gets_stuck() {
    use Keypress::*;
    let arrows = Side::ALL.into_iter().flat_map(|side| [Arrow(side), Arrow(side), Arrow(side), ShiftArrow(side)]);
    let others = [Space, Escape, Backspace, Home, End, PageUp, PageDown, Ctrl('s'), Ctrl('Z')];
    let keys: Vec<_> = arrows.chain("zyrhtmnp1234".chars().map(Char)).chain(others).collect();
    let (mut random, mut visited) = (seeded(7), HashSet::new());
    for round in 0..12 {
        let folder = tempdir().unwrap();
        let first_pack = Shelf::campaign()[0].clone();
        let watch = Opening::Watch { shelf: first_pack, index: round, recording: None, speed: 2.0 };
        let mut player = Player::open(folder.path(), if round % 3 == 0 { watch } else { Opening::Title });
        for _ in 0..500 {
            // The system's file dialog is not ours to press, and Quit is not a stuck state.
            let mut buttons = player.buttons();
            buttons.retain(|(words, _)| !["Open", "Browse", "Quit"].iter().any(|word| words.contains(word)));
            buttons.sort_by(|a, b| a.0.cmp(&b.0));
            let (key, choice, clicks) =
                (*keys.choose(&mut random).unwrap(), random.random_range(0..1000), random.random_ratio(1, 3));
            match player.app.world().get_resource::<Dialog>() {
                Some(_) if clicks => player.press([Escape]),
                Some(_) => player.press([Enter]),
                None if clicks => player.run(buttons.swap_remove(choice % buttons.len()).1),
                None => player.press([key]),
            };
            visited.insert(format!("{:?}", player.app.world().resource::<Screen>()));
        }
        player.press([Escape; 6]).sees("Menu\n");
        assert!(!player.relaunch().screen().contains("damaged"));
    }
    assert_eq!(visited.len(), 7, "{visited:?}");
}
