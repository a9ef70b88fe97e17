//! Getting from screen to screen.

use super::*;
use crate::{
    format::{Pack, ron},
    game::{
        OpenPack,
        host::{Picked, Request},
        ui::shortcuts::SECTIONS,
    },
    look::Theme,
};

#[test]
fn the_keyboard_alone_leads_from_the_title_through_a_win() {
    let mut player = Player::open(&Machine::default(), Opening::Title);
    player.press([Key::Tab, Key::Enter]).is_on(Screen::Levels).sees("★ 0 of 36");
    player
        .press([Key::Enter, RIGHT])
        .sees("It cannot be done in fewer")
        .press([Key::Enter])
        .sees("Round the corner - tilt 0");
    player.press([Key::Escape]).is_on(Screen::Levels).sees("★ 3 of 36");
    assert_eq!(player.view().focus.as_deref(), Some("level-2"));
    player.press([Key::Escape]).is_on(Screen::Title).sees("Continue: Round the corner");
}

#[test]
fn the_last_level_of_a_pack_leads_to_the_next_pack() {
    let last = OpenPack::campaign()[0].at(11);
    let keys = solution(&last.level().board);
    Player::open(&Machine::default(), Opening::Play(last))
        .press(keys)
        .sees("Next pack")
        .click("onward")
        .sees("Clean sweep");
}

#[test]
fn nothing_under_a_dialog_can_be_used() {
    let mut player = Player::open(&Machine::default(), Opening::Title);
    player
        .press([Key::Tab])
        .click("endless")
        .give(Input::Press("levels".into()))
        .press([Key::Ctrl('o')])
        .is_asked("endless");
    assert_eq!(player.press([Key::Escape]).is_on(Screen::Title).view().focus.as_deref(), Some("levels"));
}

#[test]
fn settings_take_effect_and_last() {
    let mut player = Player::open(&Machine::default(), Opening::Title);
    player.click("settings").click("speed: instant").click("theme: dark").relaunch();
    assert_eq!(player.view().theme, Theme::dark());
    assert!(player.click("play").press([RIGHT]).text().contains("cleared"));
}

#[test]
fn the_theme_follows_the_system_until_the_player_chooses() {
    let mut player = Player::open(&Machine::default(), Opening::Title);
    player.host().prefers_dark = true;
    assert_eq!(player.frame().view().theme, Theme::dark());
    assert_eq!(player.click("settings").click("theme: light").view().theme, Theme::light());
}

#[test]
fn the_volume_is_offered_and_sounds_are_asked_for_only_where_they_can_be_heard() {
    for has_sound in [true, false] {
        let mut player = playing(&Machine::default(), CORNER);
        player.host().has_sound = has_sound;
        let has_played =
            player.press([RIGHT]).settle().requests.iter().any(|request| matches!(request, Request::Play(..)));
        assert_eq!(
            [has_played, player.press([Key::Escape]).click("settings").can_click("volume: off")],
            [has_sound; 2]
        );
    }
}

#[test]
fn the_controls_screen_lists_every_binding() {
    let mut player = Player::open(&Machine::default(), Opening::Title);
    player.click("controls").sees("Z, U, Backspace, Ctrl+Z\nUndo\n").sees("0 to 9").sees("Ctrl+Shift+S\nSave as");
    SECTIONS.iter().flat_map(|section| section.shortcuts).for_each(|shortcut| _ = player.sees(shortcut.does));
}

#[test]
fn the_list_shows_each_level_with_its_difficulty() {
    let rating = crate::generate::Rating::of(&OpenPack::campaign()[0].at(11).level().board, &|| false).unwrap();
    let words = format!("The hermit\n{} {}\n", crate::generate::Grade::of(rating.difficulty), rating.difficulty);
    Player::open(&Machine::default(), Opening::Title).click("levels").sees(&words);
}

#[test]
fn continue_never_offers_a_finished_puzzle() {
    let machine = Machine::default();
    for index in [1, 0] {
        let level = OpenPack::campaign()[0].at(index);
        Player::open(&machine, Opening::Play(level.clone())).press(solution(&level.level().board)).sees("cleared");
    }
    let mut player = Player::open(&machine, Opening::Title);
    let endless = *player.sees("Continue: A place to stop").click("endless").click("dialog-gentle").history().board();
    player.press(solution(&endless)).sees("cleared").relaunch().sees("Continue: A place to stop");
}

#[test]
fn endless_puzzles_go_on() {
    let mut player = Player::open(&Machine::default(), Opening::Title);
    player.click("endless").click("dialog-gentle").sees("Gentle puzzle - tilt 0");
    let first = *player.relaunch().click("play").history().board();
    player.press(solution(&first)).sees("cleared").click("onward").sees("tilt 0");
    assert_ne!(*player.history().board(), first);
    player.press([Key::Escape]).is_on(Screen::Title).click("endless").sees("Unfinished (1)");
}

#[test]
fn an_unfinished_endless_puzzle_outlasts_the_next() {
    let mut player = Player::open(&Machine::default(), Opening::Title);
    let first = *player.click("endless").click("dialog-gentle").history().board();
    player.press([solution(&first)[0]]).sees("tilt 1");
    for _ in 0..3 {
        player.relaunch().click("endless").click("dialog-gentle").sees("tilt 0");
    }
    player.relaunch().click("endless").sees("Unfinished (2)").click("dialog-unfinished").is_on(Screen::Levels);
    let reopened = ["level-1", "level-2"].map(|id| {
        let found = (*player.click(id).history().board(), player.history().place());
        player.press([Key::Escape]);
        found
    });
    assert!(reopened.contains(&(first, 1)));
}

#[test]
fn making_a_puzzle_can_be_cancelled() {
    let mut player = Player::open(&Machine::default(), Opening::Title);
    player.is_solver_stalled = true;
    assert_eq!(player.click("endless").click("dialog-fiendish").is_asked("making").jobs.len(), 1);
    assert_eq!(player.press([Key::Escape]).is_on(Screen::Title).jobs.len(), 0);
}

#[test]
fn a_dropped_file_opens_or_shows_its_error() {
    let machine = machine_with("/pack.ron", "(version: 1, levels: [(bored: [])])");
    let mut player = Player::open(&machine, Opening::Title);
    player.drop_file("/pack.ron").sees("pack.ron:1:24: case 1").press([Key::Escape]);
    machine.put("/pack.ron", ron::write(&Pack { title: "Big".into(), levels: vec![board(CORNER).into(); 100] }));
    player.drop_file("/pack.ron").sees("1 to 12 of 100").press([Key::PageDown]).sees("13 to 24");
    player.click("go to").answer("99").sees("97 to 100").click("level-99").sees("Big · 99 of 100");
    player.relaunch().sees("Continue: Big").click("play").sees("Big · 1 of 100");
}

#[test]
fn dropping_is_promised_only_where_it_works() {
    for takes_drops in [true, false] {
        let mut player = Player::open(&machine_with("/pack.ron", PACK), Opening::Title);
        player.host().takes_drops = takes_drops;
        player.click("open").give(Input::Picked(Picked::NoDialog)).is_asked("path");
        assert_eq!(player.text().contains("Dropping"), takes_drops);
        player.answer("/pack.ron").is_on(Screen::Levels).sees("Stepping stone");
    }
}

#[test]
fn a_job_that_fails_is_not_waited_for() {
    let fail = |player: &mut Player| {
        let (id, _) = player.jobs.remove(0);
        player.give(Input::Answer(id, Vec::new()));
    };
    let mut player = Player::open(&Machine::default(), Opening::Title);
    player.is_solver_stalled = true;
    fail(player.click("endless").click("dialog-gentle"));
    fail(player.is_on(Screen::Title).click("play"));
    player.is_solver_stalled = false;
    player.sees("Par: …").press([Key::Escape]).click("play").sees("Par: 1");
}
