//! The level editor.

use std::fs;

use tempfile::tempdir;

use super::*;
use crate::{format::Document, game::Workpiece, rules::Symmetry};

const PACK: &str = include_str!("../../../tests/fixtures/version-1.ron");
const SPACE: Keypress = Keypress::Space;
const SAVE: Keypress = Keypress::Ctrl('s');

fn editing(folder: &Path, name: &str, content: &str) -> (Player, PathBuf) {
    let path = folder.join(name);
    fs::write(&path, content).unwrap();
    (Player::open(folder, Opening::Edit(Some(Workpiece::open(&path).unwrap()))), path)
}

fn levels(path: &Path) -> Vec<Level> {
    Document::read(path).unwrap().pack.levels
}

#[test]
fn a_level_is_drawn_solved_tested_saved_and_listed() {
    let folder = tempdir().unwrap();
    let mut player = Player::open(folder.path(), Opening::Edit(None));
    player.press([SPACE, Keypress::Char('2'), RIGHT, DOWN, SPACE]).sees("1 square can never be collected");
    player.press([UP, Keypress::ShiftArrow(Side::East)]).sees("Par 2. Every square");
    player
        .click("Add a title")
        .answer("Mine")
        .press([Keypress::Char('t'), RIGHT, DOWN])
        .sees("Mine - tilt 2 - score 1/1 - cleared");
    player.press([Keypress::Char('t'), SAVE]).sees("Editor - my-level.ron - par 2\n");
    player.relaunch().click("Levels").click("My levels").click("Mine").sees("Mine - tilt 0");
}

#[test]
fn every_edit_can_be_undone_and_redone() {
    let folder = tempdir().unwrap();
    let (mut player, _) = editing(folder.path(), "pack.ron", PACK);
    let pack = |player: &Player| player.app.world().resource::<Workpiece>().pack();
    let mut packs = vec![pack(&player)];
    for button in ["Rotate", "Mirror", "+", "Copy", "Clear", "Move later", "Add", "Move earlier", "Remove", "Revert"] {
        packs.push(pack(player.click(button)));
    }
    assert!(packs.windows(2).all(|pair| pair[0] != pair[1]));
    for earlier in packs.iter().rev().skip(1) {
        assert_eq!(pack(player.press([UNDO])), *earlier);
    }
    assert_eq!(pack(player.press([REDO; 9])), packs[9]);
}

#[test]
fn other_levels_stay_whole_and_only_true_claims_are_saved() {
    let folder = tempdir().unwrap();
    let (mut player, path) = editing(folder.path(), "pack.ron", PACK);
    let before = levels(&path);
    player.click("Rotate").press([SAVE]);
    let turned = levels(&path).remove(0);
    assert_eq!(
        (turned.board, turned.claim(), turned.board.score(turned.tilts())),
        (Symmetry::Rotate.board(&before[0].board), Some(2), 2)
    );
    player.press([UNDO, SPACE, SAVE]);
    let after = levels(&path);
    assert_eq!((after[0].claim(), after[0].tilts(), &after[1..]), (None, &[][..], &before[1..]));
}

#[test]
fn comments_and_headings_outlast_an_edit_a_crash_and_a_save() {
    let folder = tempdir().unwrap();
    let commented = PACK.replace("score: 2),", "score: 2), // by luck");
    let (mut player, path) = editing(folder.path(), "pack.ron", &commented);
    player.click("Rotate").relaunch().click("Editor").press([SAVE]).sees("Saved");
    let (saved, others) = (fs::read_to_string(path).unwrap(), PACK.find("        (board").unwrap());
    assert!(saved.starts_with("// Every field") && saved.ends_with(&PACK[others..]), "{saved}");
    assert!(saved.contains("    levels: [\n        // by luck\n        (\n"), "{saved}");

    let (mut player, path) = editing(folder.path(), "a.in", "Sample Input\n2\n1 0 0 0 1 F N\n2 2 0 0 1 9c36 2 2 1 1 n");
    player.click("Remove").relaunch().click("Editor").press([SAVE]).sees("Saved");
    assert_eq!(fs::read_to_string(path).unwrap(), "Sample Input\n1\n2 2 0 0 1 9c36 2 2 1 1 n\n");
}

#[test]
fn judge_text_keeps_its_order_and_stale_answers_are_pointed_out() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a.ans"), "2 1").unwrap();
    let (mut player, path) = editing(folder.path(), "a.in", include_str!("../../../tests/cases/good/bits-senw.in"));
    player.click("Clear").press([SAVE]).sees("a.ans no longer has the right answers");
    assert_eq!(Document::read(&path).unwrap().layout.order.to_string(), "SENW");
}

#[test]
fn unsaved_work_survives_a_crash_and_a_changed_file_is_not_overwritten_unasked() {
    let folder = tempdir().unwrap();
    let (mut player, path) = editing(folder.path(), "pack.ron", PACK);
    player.click("Remove");
    let theirs = PACK.replace("Holes", "Theirs");
    fs::write(&path, &theirs).unwrap();
    player
        .relaunch()
        .click("Editor")
        .sees("Level 1 of 2")
        .press([SAVE])
        .sees("The file has changed")
        .press([Keypress::Enter]);
    assert_eq!(fs::read_to_string(&path).unwrap(), theirs);
    player.press([SAVE]).click("Overwrite");
    assert_eq!(levels(&path).len(), 2);
    player.relaunch().click("Editor").sees("my-level.ron");
}

#[test]
fn restored_work_leaves_unedited_levels_alone() {
    let folder = tempdir().unwrap();
    let (mut player, path) = editing(folder.path(), "pack.ron", &PACK.replace(r#", recording: (tilts: "w, e")"#, ""));
    let before = levels(&path);
    player.click("Rotate").relaunch().click("Editor").press([SAVE]).sees("Saved");
    assert_eq!(levels(&path)[1..], before[1..]);
}

#[test]
fn undoing_a_saved_edit_gives_back_the_file_as_it_was() {
    let (folder, typed) = (tempdir().unwrap(), PACK.replace(r#"recording: (tilts: "WNE", score: 2),"#, ""));
    let (mut player, path) = editing(folder.path(), "pack.ron", &typed);
    player.click("Remove").press([SAVE, UNDO, SAVE]);
    assert_eq!(fs::read_to_string(path).unwrap(), typed);
}

#[test]
fn it_starts_from_a_generated_or_an_existing_level() {
    let folder = tempdir().unwrap();
    Player::open(folder.path(), Opening::Edit(None)).click("Generate").sees("Every square can be collected");
    let mut player = Player::playing(folder.path(), CORNER);
    assert_eq!(*player.click("Edit level").sees("my-level-2.ron - par 3").history().board(), board(CORNER));
}
