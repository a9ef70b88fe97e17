//! The level editor.

use super::*;
use crate::{
    format::Pack,
    game::documents::Documents,
    rules::{Cell, Piece, Symmetry},
};

const FILE: &str = "/home/pack.ron";

pub fn pack(player: &Player) -> Pack {
    player.app.world().resource::<Documents>().iter().next().unwrap().1.state().pack().pack()
}

impl Player {
    /// Presses one of the editor's buttons, in whichever tab or menu has it.
    #[track_caller]
    pub fn find(&mut self, id: &str) -> &mut Self {
        match ["level tab", "board tab", "pack tab"].into_iter().any(|tab| self.click(tab).can_click(id)) {
            true => self.click(id),
            false => self.click("file").click(&format!("dialog-{id}")),
        }
    }
}

#[test]
fn a_level_is_drawn_solved_tested_saved_and_listed() {
    let mut player = Player::open(&Machine::default(), Opening::Edit(None));
    player.press([Key::Space, Key::Char('2'), RIGHT, DOWN, Key::Space]).sees("1 square can never be collected");
    player.press([UP, Key::ShiftArrow(Side::East)]).sees("Par 2. Every square");
    player
        .click("title")
        .answer("Mine")
        .press([Key::Char('t'), RIGHT, DOWN])
        .sees("Mine - tilt 2 - score 1/1 - cleared");
    player.press([Key::Char('t'), SAVE]).sees("Editor - mine.ron - par 2\n");
    let mine = format!("pack-{}", crate::game::OpenPack::campaign().len());
    player.relaunch().click("levels").click(&mine).click("level-1").sees("Mine - tilt 0");
}

#[test]
fn a_stroke_is_one_edit() {
    let mut player = Player::open(&Machine::default(), Opening::Edit(None));
    player.drag([0.5, 0.5], [2.5, 0.5]).click("wall").drag([3.0, 0.5], [3.0, 2.5]);
    let drawn = *player.history().board();
    assert_eq!((drawn.start().cells(Piece::Ball).len(), drawn.maze().inner_walls().count()), (3, 3));
    assert!(drawn.maze().has_wall(Cell::new(2, 2), Side::East));
    assert_eq!(player.press([UNDO]).history().board().maze().inner_walls().count(), 0);
}

#[test]
fn every_edit_can_be_undone_and_redone() {
    let mut player = editing(&machine_with(FILE, PACK), FILE);
    let mut packs = vec![pack(&player)];
    for id in
        ["rotate", "mirror", "more rows", "copy", "clear", "move later", "add", "move earlier", "remove", "revert"]
    {
        packs.push(pack(player.find(id)));
    }
    assert!(packs.windows(2).all(|pair| pair[0] != pair[1]));
    for earlier in packs.iter().rev().skip(1) {
        assert_eq!(pack(player.press([UNDO])), *earlier);
    }
    assert_eq!(pack(player.press([REDO; 9])), packs[9]);
}

#[test]
fn other_levels_stay_whole_and_only_true_claims_are_saved() {
    let machine = machine_with(FILE, PACK);
    let (mut player, before) = (editing(&machine, FILE), levels_in(&machine, FILE));
    player.find("rotate").press([SAVE]);
    let turned = levels_in(&machine, FILE).remove(0);
    assert_eq!(
        (turned.board, turned.claim(), turned.board.score(turned.tilts())),
        (Symmetry::Rotate.board(&before[0].board), Some(2), 2)
    );
    player.press([UNDO, Key::Space, SAVE]);
    let after = levels_in(&machine, FILE);
    assert_eq!((after[0].claim(), after[0].tilts(), &after[1..]), (None, &[][..], &before[1..]));
}

#[test]
fn comments_and_headings_outlast_an_edit_a_crash_and_a_save() {
    let machine = machine_with(FILE, PACK.replace("score: 2),", "score: 2), // by luck"));
    editing(&machine, FILE).find("rotate").relaunch().click("editor").click("draft-1").press([SAVE]).sees("Saved");
    let (saved, others) = (machine.text(FILE), PACK.find("        (board").unwrap());
    assert!(saved.starts_with("// Every field") && saved.ends_with(&PACK[others..]), "{saved}");
    assert!(saved.contains("    levels: [\n        // by luck\n        (\n"), "{saved}");

    let machine = machine_with("/a.in", b"\xbd\x64\xa8\xd2\n2\n1 0 0 0 1 F N\n2 2 0 0 1 9c36 2 2 1 1 n");
    editing(&machine, "/a.in").find("remove").relaunch().click("editor").click("draft-1").press([SAVE]).sees("Saved");
    assert_eq!(machine.bytes("/a.in"), b"\xbd\x64\xa8\xd2\n1\n2 2 0 0 1 9c36 2 2 1 1 n\n");
}

#[test]
fn judge_text_keeps_its_order_and_stale_answers_are_pointed_out() {
    let machine = machine_with("/a.in", include_str!("../../../tests/cases/good/bits-senw.in"));
    let mut player = editing(machine.put("/a.ans", "2 1"), "/a.in");
    player.find("mirror").press([SAVE]).sees("Saved").lacks("a.ans");
    player.find("clear").press([SAVE]).sees("a.ans no longer has the right answers");
    assert_eq!(Document::parse(&Source::new("", machine.bytes("/a.in"))).unwrap().layout.order.to_string(), "SENW");
}

#[test]
fn a_changed_file_is_not_overwritten_unasked() {
    let (machine, theirs) = (machine_with(FILE, PACK), PACK.replace("Holes", "Theirs"));
    let mut player = editing(&machine, FILE);
    player.find("remove");
    machine.put(FILE, theirs.clone());
    player
        .relaunch()
        .click("editor")
        .click("draft-1")
        .sees("Level 1 of 2")
        .press([SAVE])
        .is_asked("changed")
        .press([Key::Enter]);
    assert_eq!(machine.text(FILE), theirs);
    player.press([SAVE]).click("dialog-overwrite");
    assert_eq!((levels_in(&machine, FILE).len(), machine.names("/saves/drafts").len()), (2, 0));
}

#[test]
fn restored_work_leaves_unedited_levels_alone() {
    let machine = machine_with(FILE, PACK.replace(r#", recording: (tilts: "w, e")"#, ""));
    let before = levels_in(&machine, FILE);
    editing(&machine, FILE)
        .find("rotate")
        .relaunch_with(editor_on(&machine, FILE))
        .sees("is back")
        .press([SAVE])
        .sees("Saved");
    assert_eq!(levels_in(&machine, FILE)[1..], before[1..]);
}

#[test]
fn undoing_a_saved_edit_gives_back_the_file_as_it_was() {
    let typed = PACK.replace(r#"recording: (tilts: "WNE", score: 2),"#, "");
    let machine = machine_with(FILE, typed.clone());
    editing(&machine, FILE).find("remove").press([SAVE, UNDO, SAVE]);
    assert_eq!(machine.text(FILE), typed);
}

#[test]
fn an_edit_made_while_the_disk_is_saving_stays_unsaved() {
    let machine = machine_with(FILE, PACK);
    let mut player = editing(&machine, FILE);
    player.is_disk_stalled = true;
    player.find("remove").press([SAVE]).find("remove").is_disk_stalled = false;
    player
        .frame()
        .sees("unsaved")
        .sees("Level 1 of 1")
        .relaunch()
        .click("editor")
        .click("draft-1")
        .sees("Level 1 of 1");
    assert_eq!(levels_in(&machine, FILE).len(), 2);
}

#[test]
fn a_bare_name_saves_ron_and_anything_lossy_asks_first() {
    let machine = machine_with(FILE, PACK);
    let mut player = editing(&machine, FILE);
    player.find("save as").answer("copy").sees("Editor - copy.ron");
    assert_eq!(machine.text("/home/copy.ron"), PACK);
    player.find("save as").answer("copy.in").is_asked("losses").sees("cannot hold titles").press([Key::Enter]);
    assert_eq!(machine.names("/home/copy.in"), [""; 0]);
    player
        .find("save as")
        .answer("copy.in")
        .click("dialog-anyway")
        .sees("Saved /home/copy.in")
        .sees("Editor - copy.ron");
}

#[test]
fn a_file_that_cannot_be_written_says_so_and_stays_unsaved() {
    let machine = machine_with(FILE, PACK);
    machine.refuse(&[FILE]);
    editing(&machine, FILE).find("remove").press([SAVE]).sees("Cannot write /home/pack.ron").sees("- unsaved");
}

#[test]
fn it_starts_from_a_generated_level() {
    Player::open(&Machine::default(), Opening::Edit(None))
        .find("generate")
        .press([Key::Enter])
        .sees("Every square can be collected");
}

#[test]
fn escape_returns_to_the_game_that_the_editor_was_opened_from() {
    let mut player = playing(&Machine::default(), CORNER);
    assert_eq!(*player.press([RIGHT]).click("edit").sees("New file - par 3").history().board(), board(CORNER));
    player.find("rotate").press([Key::Char('t'), Key::Escape]).is_on(Screen::Editor).press([Key::Escape]);
    assert_eq!(*player.is_on(Screen::Play).sees("tilt 1 - score 1/2").history().board(), board(CORNER));
    assert!(player.click("edit").sees("unsaved").can_click("undo"));
}

#[test]
fn the_game_takes_up_a_level_that_was_saved_in_the_editor() {
    let mut player = Player::open(&machine_with(FILE, PACK), Opening::Title);
    let before = *player.drop_file(FILE).click("level-1").history().board();
    player.click("edit").find("rotate").press([SAVE, Key::Escape]).is_on(Screen::Play);
    assert_eq!(*player.history().board(), Symmetry::Rotate.board(&before));
    player.press([Key::Escape]).is_on(Screen::Levels);
}
