//! Back, Forward and reload in a browser.

use super::*;
use crate::game::host::{HistoryStep, Request};

/// The browser's history, and the place in it, after all that the game has asked for.
fn history(player: &Player) -> (Vec<String>, usize) {
    let (mut entries, mut at) = (vec![String::new()], 0);
    for request in &player.requests {
        let Request::Address(step, address) = request else { continue };
        match step {
            HistoryStep::Push => {
                at += 1;
                entries.resize(at + 1, default());
            }
            HistoryStep::Back => at -= 1,
            HistoryStep::Replace => {}
        }
        entries[at] = address.clone();
    }
    (entries, at)
}

fn reloaded(player: &mut Player) -> Player {
    let ((entries, at), machine) = (history(player), player.disk.machine.clone());
    player.disk = machine.launch();
    Player::browse(&machine, &entries[at])
}

#[test]
fn the_games_own_steps_are_the_browsers() {
    let mut player = Player::browse(&Machine::default(), "");
    player.click("levels").click("level-1").press([RIGHT]).settle().click("onward");
    assert_eq!(history(&player), (["", "levels", "level/2"].map(String::from).into(), 2));
    assert_eq!(history(player.press([Key::Escape; 2])).1, 0);
    assert_eq!(
        history(Player::browse(&Machine::default(), "level/2").press([Key::Escape])),
        (vec!["levels".into()], 0)
    );
}

#[test]
fn back_and_forward_return_to_the_screen_as_it_was() {
    let mut player = Player::browse(&Machine::default(), "");
    player.click("levels").click("level-1").press([RIGHT]).sees("cleared").click("share");
    for (address, screen) in
        [("levels", Screen::Levels), ("", Screen::Title), ("levels", Screen::Levels), ("level/1", Screen::Play)]
    {
        player.give(Input::Address(address.into())).is_on(screen);
    }
    player
        .sees("cleared")
        .give(Input::Address("settings".into()))
        .is_on(Screen::Settings)
        .press([Key::Escape])
        .is_on(Screen::Title);
}

#[test]
fn a_reload_comes_back_to_the_same_place() {
    let cases = include_str!("../../../levels/two-cases.in");
    let ways: [(&dyn Fn(&mut Player) -> &mut Player, &str); 8] = [
        (&|player| player.click("controls"), "Tiltboard - Controls"),
        (&|player| player.click("levels").click("level-2").press([RIGHT]), "Round the corner - tilt 1"),
        (&|player| player.click("daily").click("today"), "4 January 2027 - tilt 0"),
        (&|player| player.click("endless").click("dialog-gentle"), "Endless\nGentle puzzle"),
        (&|player| player.paste(cases).paste("2 3"), "Case 2 - tilt 4/4"),
        (&|player| player.paste(PACK).click("level-2"), "Holes · 2 of 3"),
        (&|player| player.click("editor").press([Key::Space]), "New file - par – - unsaved"),
        (&|player| player.click("editor").press([Key::Space, SAVE]), "my-level.ron - par –\n"),
    ];
    for (way, words) in ways {
        reloaded(way(&mut Player::browse(&Machine::default(), "")).sees(words)).sees(words);
    }
}

#[test]
fn a_strange_address_leads_to_the_title_and_a_damaged_code_says_so() {
    for address in ["level/0", "level/999", "%E8%BF%B7", "//"] {
        Player::browse(&Machine::default(), address).is_on(Screen::Title);
    }
    Player::browse(&Machine::default(), "daily/2999-01-01").is_on(Screen::Daily);
    Player::browse(&Machine::default(), "tilt1abcdefghijkl")
        .is_asked("unreadable")
        .press([Key::Escape])
        .is_on(Screen::Title);
}

#[test]
fn going_forward_keeps_what_another_tab_has_played_since() {
    let machine = Machine::default();
    let mut player = Player::browse(&machine, "levels");
    player.click("level-2").give(Input::Address("levels".into()));
    Player::browse(&machine, "level/2").press([RIGHT]);
    player.give(Input::SavesChanged).give(Input::Address("level/2".into())).sees("tilt 1");
}

#[test]
fn an_address_that_takes_time_to_open_adds_no_entry() {
    for address in ["daily/2027-01-03", "edit"] {
        let mut player = Player::browse(&Machine::default(), "settings");
        assert_eq!(history(player.give(Input::Address(address.into()))), (vec![address.into()], 0));
        assert_eq!(history(player.press([Key::Escape]).click("levels")).1, 1);
    }
}

#[test]
fn a_reload_never_opens_other_work() {
    let machine = Machine::default();
    Player::browse(&machine, "edit").press([Key::Space]);
    reloaded(Player::browse(&machine, "level/2").click("edit")).is_on(Screen::Work);
}
