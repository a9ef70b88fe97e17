//! No progress is lost: kills, damaged, older and newer files, two windows and disks that refuse.

use std::{fs, path::Path};

use super::*;
use crate::game::saves::{MadeFiles, Motion, Saved, Settings, Shade, Speed};

fn only_record(machine: &Machine) -> String {
    let [record] = &machine.names("/saves/boards")[..] else { panic!("not one record") };
    record.clone()
}

fn settings(player: &Player) -> Settings {
    player.app.world().resource::<Saved<Settings>>().only().clone()
}

#[test]
fn a_kill_in_mid_roll_loses_nothing() {
    let mut player = playing(&Machine::default(), CORNER);
    player.press([RIGHT, Key::Char('r'), RIGHT, LEFT, RIGHT, UNDO]).relaunch().click("play").sees("tilt 2 - score 1/2");
    player.press([REDO]).sees("tilt 3").press([UNDO; 4]).sees("tilt 1 - score 1/2");
    player.press([DOWN, LEFT]).relaunch_with(Opening::Play(loose(board(CORNER)))).sees("tilt 0").sees("3 of 3 stars");
}

#[test]
fn progress_follows_the_board_into_another_pack() {
    let machine = Machine::default();
    playing(&machine, CORNER).press([RIGHT]);
    let renamed = loose(Level { title: "Elsewhere".into(), ..board(CORNER).into() });
    Player::open(&machine, Opening::Play(renamed)).sees("Elsewhere - tilt 1");
}

#[test]
fn two_windows_add_to_each_other() {
    let machine = Machine::default();
    let [mut first, mut second] = [(); 2].map(|()| playing(&machine, CORNER));
    first.press([RIGHT, DOWN, LEFT]).sees(": par").press([Key::Escape]).click("settings").click("theme: dark");
    second
        .press([RIGHT, LEFT, RIGHT, DOWN, LEFT])
        .sees("over par")
        .press([Key::Escape])
        .click("settings")
        .click("speed: slow");
    assert!(machine.text(&only_record(&machine)).contains("tilts: \"WNE\",\n            stars: 3"));
    first.give(Input::SavesChanged);
    for player in [first, second, playing(&machine, CORNER)] {
        assert_eq!((settings(&player).theme, settings(&player).speed), (Shade::Dark, Speed::Slow));
    }
}

#[test]
fn a_slow_disk_gets_many_tilts_in_one_write_and_closing_waits_for_it() {
    let machine = Machine::default();
    let mut player = playing(&machine, CORNER);
    player.is_disk_stalled = true;
    let before = machine.0.borrow().writes;
    assert!(!player.press([RIGHT, LEFT].repeat(20)).sees("tilt 40").give(Input::Close).has_quit());
    player.is_disk_stalled = false;
    assert!(player.frame().has_quit() && machine.0.borrow().writes - before <= 3);
    player.relaunch().click("play").sees("tilt 40");
}

#[test]
fn a_disk_that_never_answers_can_be_given_up_on() {
    let mut player = Player::open(&machine_with("/pack.ron", PACK), Opening::Title);
    player.is_disk_stalled = true;
    assert!(!crate::game::is_ready(player.drop_file("/pack.ron").app.world()));
    player.host().clock += std::time::Duration::from_secs(1);
    player.frame().is_asked("waiting").press([Key::Escape]);
    assert!(player.give(Input::Close).give(Input::Close).has_quit());
    player.is_disk_stalled = false;
    player.frame().is_on(Screen::Title);
}

#[test]
fn a_damaged_save_is_set_aside() {
    let machine = Machine::default();
    playing(&machine, CORNER).press([RIGHT]);
    let record = only_record(&machine);
    let half = &machine.bytes(&record)[..40];
    let mut player = playing(machine.put(&record, half), CORNER);
    player.sees("has been set aside").sees("tilt 0").press([RIGHT, DOWN]).relaunch().click("play").sees("tilt 2");
    assert_eq!(machine.bytes(&record.replace(".ron", ".damaged")), half);
}

#[test]
fn a_newer_save_is_never_overwritten() {
    let machine = Machine::default();
    playing(&machine, CORNER).press([RIGHT]);
    let (record, newer) = (only_record(&machine), "(version: 99, medals: [Gold(3)], ghosts: {1: (2, 3)})");
    playing(machine.put(&record, newer), CORNER)
        .sees("from a newer Tiltboard")
        .press([RIGHT, DOWN, LEFT])
        .sees("cleared");
    assert_eq!(machine.text(&record), newer);
}

#[test]
fn a_full_disk_gives_one_notice_and_gets_everything_once_it_has_room() {
    let machine = Machine::default();
    machine.refuse(&["/saves"]);
    let mut player = playing(&machine, CORNER);
    player.sees("Cannot save in /saves/: the disk is full").press([RIGHT, DOWN, LEFT]).sees("cleared");
    player.press([Key::Escape]).click("play").lacks("Cannot save");
    machine.refuse(&[]);
    player.press([RIGHT]);
    playing(&machine, CORNER).sees("3 of 3 stars");
}

fn saves_of(version: u32) -> Machine {
    let (machine, fixtures) =
        (Machine::default(), Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/saves-{version}")));
    for file in walkdir::WalkDir::new(&fixtures)
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.is_file())
    {
        let name = file.strip_prefix(&fixtures).unwrap().to_str().unwrap().replace('\\', "/");
        machine.put(&format!("/saves/{name}"), fs::read(&file).unwrap());
    }
    machine
}

#[test]
fn version_1_saves_open_whole() {
    let machine = saves_of(1);
    let mut player = Player::open(&machine, Opening::Title);
    let expected = Settings {
        theme: Shade::Dark,
        speed: Speed::Fast,
        motion: Motion::Reduced,
        volume: 25,
        dead_end_notice: false,
        plays_by_leaning: false,
    };
    assert_eq!(settings(&player), expected);
    player
        .sees("Continue: Corner")
        .click("play")
        .sees("tilt 1 - score 1/2")
        .sees("3 of 3 stars")
        .sees("Mind the hole.");
    player
        .press([REDO])
        .sees("tilt 0")
        .press([REDO])
        .sees("tilt 1 - score 0/2")
        .press([UNDO; 4])
        .sees("tilt 2 - score 1/2");
    player
        .press([Key::Escape])
        .click("editor")
        .sees("“Unfinished”")
        .click("draft-1")
        .sees("unfinished.ron - par 3 - unsaved");
    let made = player.app.world().resource::<Saved<MadeFiles>>().only();
    assert!(made.0.iter().eq([&FileName("/levels/mine.ron".into())]));
    assert_eq!(machine.names("/").iter().find(|name| name.contains("damaged")), None);
}

#[test]
fn a_version_1_endless_game_outlasts_the_next() {
    let mut player = Player::open(&saves_of(1), Opening::Title);
    player.click("levels").click("level-1").relaunch().click("endless").click("dialog-unfinished");
    player.click("level-1").sees("Corner - tilt 1");
}

#[test]
fn version_2_saves_open_whole() {
    let machine = saves_of(2);
    let mut player = Player::open(&machine, Opening::Title);
    let expected =
        Settings { speed: Speed::Slow, motion: Motion::Full, volume: 50, plays_by_leaning: true, ..default() };
    assert_eq!(settings(&player), expected);
    assert_eq!(*player.click("daily").sees("Streak: 1 day").click("day-3").history().board(), board(CORNER));
    player
        .relaunch()
        .click("endless")
        .click("dialog-unfinished")
        .click("level-1")
        .sees("Corner - tilt 1")
        .sees("3 of 3 stars, helped");
    player
        .press([DOWN, LEFT])
        .sees("With help")
        .relaunch()
        .click("editor")
        .click("draft-1")
        .sees("New file - par 3 - unsaved");
    assert_eq!(machine.names("/").iter().find(|name| name.contains("damaged")), None);
}
