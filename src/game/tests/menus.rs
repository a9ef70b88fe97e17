//! Getting from screen to screen.

use std::fs;

use tempfile::tempdir;

use super::*;
use crate::{
    format::{Pack, ron},
    game::store::{Settings, Speed},
};

#[test]
fn the_keyboard_alone_leads_from_the_title_through_a_win() {
    let folder = tempdir().unwrap();
    let mut player = Player::open(folder.path(), Opening::Title);
    player.press([Keypress::Tab, Keypress::Enter]).sees("Levels\n").sees("★ 0 of 36");
    player
        .press([Keypress::Enter, RIGHT])
        .sees("It cannot be done in fewer")
        .press([Keypress::Enter])
        .sees("Round the corner - tilt 0");
    player.press([Keypress::Escape]).sees("★ 3 of 36").press([Keypress::Escape]).sees("Continue: Round the corner");
}

#[test]
fn the_last_level_of_a_pack_leads_to_the_next_pack() {
    let (folder, first) = (tempdir().unwrap(), Shelf::campaign()[0].clone());
    let solution: Vec<_> = first.pack.levels[11].tilts().iter().map(|tilt| Keypress::Arrow(tilt.rolls())).collect();
    Player::open(folder.path(), Opening::Play(first, 11))
        .press(solution)
        .sees("cleared")
        .click("Next pack")
        .sees("Clean sweep");
}

#[test]
fn settings_take_effect_and_last() {
    let folder = tempdir().unwrap();
    let mut player = Player::open(folder.path(), Opening::Title);
    player.click("Settings").click("Instant").click("Dark").relaunch();
    let settings = player.app.world().resource::<Settings>();
    assert_eq!((settings.speed, settings.theme()), (Speed::Instant, crate::look::Theme::dark()));
    assert!(player.click("Play").press([RIGHT]).screen().contains("cleared"));
}

#[test]
fn the_daily_puzzle_is_the_same_all_day_and_endless_ones_go_on() {
    let folder = tempdir().unwrap();
    let mut player = Player::open(folder.path(), Opening::Title);
    let (today, daily) = (chrono::Local::now().date_naive(), *player.click("Daily").sees("tilt 0").history().board());
    let again = *player.relaunch().click("Daily").sees("tilt 0").history().board();
    assert!(again == daily || chrono::Local::now().date_naive() != today);

    player.relaunch().click("Endless").click("Gentle").sees("Gentle puzzle - tilt 0");
    let first = *player.relaunch().click("Continue").history().board();
    let solution = crate::solve::solve(&first, default(), &|| false).tilts;
    player
        .press(solution.iter().map(|tilt| Keypress::Arrow(tilt.rolls())))
        .sees("cleared")
        .click("Next puzzle")
        .sees("tilt 0");
    assert_ne!(*player.history().board(), first);
}

#[test]
fn a_dropped_file_opens_or_shows_its_error() {
    let folder = tempdir().unwrap();
    let (mut player, path) = (Player::open(folder.path(), Opening::Title), folder.path().join("pack.ron"));
    fs::write(&path, "(version: 1, levels: [(bored: [])])").unwrap();
    player.drop_file(&path).sees("pack.ron:1:24: case 1").press([Keypress::Escape]);
    fs::write(&path, ron::write(&Pack { title: "Big".into(), levels: vec![board(CORNER).into(); 100] })).unwrap();
    player
        .drop_file(&path)
        .sees("1 to 12 of 100")
        .press([Keypress::PageDown])
        .click("13 to 24")
        .answer("99")
        .sees("97 to 100");
    player.click("Case 99").sees("Big · 99 of 100");
}
