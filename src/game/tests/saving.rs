//! Nothing is lost: kills, damaged and newer files, two windows and disks that refuse.

use std::fs;

use tempfile::tempdir;

use super::*;
use crate::game::store::{Settings, Shade, Speed};

fn only_record(folder: &Path) -> PathBuf {
    let [record] = &Vec::from_iter(fs::read_dir(folder.join("boards")).unwrap())[..] else { panic!("not one record") };
    record.as_ref().unwrap().path()
}

#[test]
fn a_kill_in_mid_roll_loses_nothing() {
    let folder = tempdir().unwrap();
    let mut player = Player::playing(folder.path(), CORNER);
    player
        .press([RIGHT, Keypress::Char('r'), RIGHT, LEFT, RIGHT, UNDO])
        .relaunch()
        .click("Continue")
        .sees("tilt 2 - score 1/2");
    player.press([REDO]).sees("tilt 3").press([UNDO; 4]).sees("tilt 1 - score 1/2");
    player.press([DOWN, LEFT]).relaunch().click("Continue").sees("tilt 0").sees("★\n★\n★");
}

#[test]
fn progress_follows_the_board_into_another_pack() {
    let folder = tempdir().unwrap();
    Player::playing(folder.path(), CORNER).press([RIGHT]);
    let renamed = shelf(Level { title: "Elsewhere".into(), ..board(CORNER).into() });
    Player::open(folder.path(), Opening::Play(renamed, 0)).sees("Elsewhere - tilt 1");
}

#[test]
fn two_windows_add_to_each_other() {
    let folder = tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Player::playing(folder.path(), CORNER));
    first.press([RIGHT, DOWN, LEFT]).sees(": par").press([Keypress::Escape]).click("Settings").click("Dark");
    second
        .press([RIGHT, LEFT, RIGHT, DOWN, LEFT])
        .sees("over par")
        .press([Keypress::Escape])
        .click("Settings")
        .click("Slow");
    let best = Store::at(folder.path().into()).record(&board(CORNER)).best.unwrap();
    assert_eq!((best.tilts.len(), best.stars), (3, 3));
    let settings = first.relaunch().app.world().resource::<Settings>();
    assert_eq!((settings.theme, settings.speed), (Shade::Dark, Speed::Slow));
}

#[test]
fn a_damaged_save_is_set_aside() {
    let folder = tempdir().unwrap();
    Player::playing(folder.path(), CORNER).press([RIGHT]);
    let record = only_record(folder.path());
    let half = &fs::read(&record).unwrap()[..40];
    fs::write(&record, half).unwrap();
    Player::playing(folder.path(), CORNER)
        .sees("has been set aside")
        .sees("tilt 0")
        .press([RIGHT, DOWN])
        .relaunch()
        .click("Continue")
        .sees("tilt 2");
    assert_eq!(fs::read(record.with_extension("damaged")).unwrap(), half);
}

#[test]
fn a_newer_save_is_never_overwritten() {
    let folder = tempdir().unwrap();
    Player::playing(folder.path(), CORNER).press([RIGHT]);
    let (record, newer) = (only_record(folder.path()), "(version: 2, medals: [Gold(3)], ghosts: {1: (2, 3)})");
    fs::write(&record, newer).unwrap();
    Player::playing(folder.path(), CORNER).sees("from a newer Tiltboard").press([RIGHT, DOWN, LEFT]).sees("cleared");
    assert_eq!(fs::read_to_string(record).unwrap(), newer);
}

/// Permissions do not bind root, so a file in the folder's place is what refuses every write.
#[test]
fn a_folder_that_cannot_be_written_gives_a_notice_and_the_game_goes_on() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("saves"), "").unwrap();
    Player::playing(&folder.path().join("saves"), CORNER)
        .sees("Cannot save in")
        .press([RIGHT, DOWN, LEFT])
        .sees("cleared");
}

#[test]
fn version_1_saves_open_whole() {
    let (folder, fixtures) = (tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/saves-1"));
    for entry in walkdir::WalkDir::new(&fixtures).min_depth(1).into_iter().map(Result::unwrap) {
        let copy = folder.path().join(entry.path().strip_prefix(&fixtures).unwrap());
        if entry.file_type().is_dir() {
            fs::create_dir(copy).unwrap()
        } else {
            _ = fs::copy(entry.path(), copy).unwrap()
        }
    }
    let mut player = Player::open(folder.path(), Opening::Title);
    let expected =
        Settings { theme: Shade::Dark, speed: Speed::Fast, reduced_motion: true, volume: 25, dead_end_notice: false };
    assert_eq!(*player.app.world().resource::<Settings>(), expected);
    player.click("Continue: Corner").sees("tilt 1 - score 1/2").sees("★\n★\n★").sees("Mind the hole.");
    player
        .press([REDO])
        .sees("tilt 0")
        .press([REDO])
        .sees("tilt 1 - score 0/2")
        .press([UNDO; 4])
        .sees("tilt 2 - score 1/2");
    player.press([Keypress::Escape]).click("Editor").sees("Unfinished").sees("unsaved");
    let made = Store::at(folder.path().into()).made_files();
    assert!(made.iter().eq([Path::new("/levels/mine.ron")]) && !player.screen().contains("damaged"));
}
