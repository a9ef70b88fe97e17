//! No unsaved work is lost.

use super::{editing::pack, *};

const FILE: &str = "/home/pack.ron";

fn title(player: &mut Player, title: &str) {
    player.click("title").answer(title);
}

fn unsaved_work(machine: &Machine) -> String {
    Player::open(machine, Opening::Edit(None)).is_on(Screen::Work).text()
}

#[test]
fn one_window_saving_a_file_leaves_the_work_of_another() {
    for opens_after_the_edit in [false, true] {
        let machine = machine_with(FILE, PACK);
        let (mut first, early) = (editing(&machine, FILE), editing(&machine, FILE));
        title(&mut first, "First");
        let mut second = if opens_after_the_edit { editing(&machine, FILE) } else { early };
        second.lacks("First");
        title(&mut second, "Second");
        second.press([SAVE]).sees("Saved");
        assert!(unsaved_work(&machine).contains("“First” · open in another window"));
        first.relaunch().click("editor").click("draft-1").sees("“First”").press([SAVE]).is_asked("changed");
    }
}

#[test]
fn two_new_files_have_two_drafts_and_two_names() {
    let machine = Machine::default();
    let [mut first, mut second] = [(); 2].map(|()| Player::open(&machine, Opening::Edit(None)));
    first.press([Key::Space]);
    second.press([Key::Char('2'), Key::Space]);
    first.press([SAVE]).sees("Saved /saves/levels/my-level.ron");
    second.relaunch().click("editor").click("draft-1").press([SAVE]).sees("Saved /saves/levels/my-level-2.ron");
    assert_eq!(
        ["my-level", "my-level-2"]
            .map(|name| levels_in(&machine, &format!("/saves/levels/{name}.ron"))[0].board.squares()),
        [0, 1]
    );
}

#[test]
fn all_unsaved_work_is_listed_and_is_discarded_only_on_request() {
    let machine = machine_with(FILE, PACK);
    title(&mut Player::open(&machine, Opening::Edit(None)), "Oldest");
    title(&mut editing(&machine, FILE), "Older");
    let mut player = Player::open(&machine, Opening::Title);
    title(player.click("editor").click("new"), "Newest");
    player.press([Key::Escape]).is_on(Screen::Work).sees("Oldest").sees("Older").sees("Newest");
    player.click("discard-2").press([Key::Enter]).click("discard-1").click("dialog-discard").lacks("Newest");
    assert_eq!(machine.names("/saves/drafts").len(), 2);
    player.click("discard-1").click("dialog-discard");
    assert_eq!(machine.names("/saves/drafts").len(), 1);
}

#[test]
fn merely_looking_makes_no_draft() {
    let machine = machine_with(FILE, PACK);
    playing(&machine, CORNER).click("edit").lacks("unsaved").press([Key::Char('t'), Key::Escape, Key::Escape]);
    editing(&machine, FILE).press([Key::PageDown, Key::Escape]);
    editing(&machine, FILE).find("rotate").press([UNDO]);
    assert_eq!(machine.names("/saves/drafts"), [""; 0]);
}

#[test]
fn saving_over_a_file_shows_what_was_saved_and_keeps_its_old_draft_in_the_list() {
    let machine = machine_with(FILE, PACK);
    title(&mut editing(&machine, FILE), "Forgotten");
    let mut player = Player::open(&machine, Opening::Title);
    title(player.click("editor").click("new"), "Fresh");
    player.find("save as").answer(FILE).click("dialog-replace").sees("Saved");
    player.relaunch_with(editor_on(&machine, FILE)).sees("“Fresh”").lacks("- unsaved").sees("other unsaved work");
    assert!(unsaved_work(&machine).contains("Forgotten"));
}

#[test]
fn leaving_keeps_the_undo_history() {
    let mut player = editing(&machine_with(FILE, PACK), FILE);
    let before = pack(&player);
    player.find("rotate").find("remove").press([SAVE]).find("mirror").press([Key::Escape]).is_on(Screen::Title);
    player.click("editor").click("draft-1").press([UNDO, Key::Escape]).is_on(Screen::Work).lacks("Unsaved work");
    assert_eq!(pack(player.click("file-1").press([UNDO, UNDO])), before);
}

#[test]
fn work_that_no_draft_holds_is_not_left_or_closed_without_asking() {
    let machine = machine_with(FILE, PACK);
    let mut player = editing(&machine, FILE);
    machine.refuse(&["/saves"]);
    player
        .find("remove")
        .sees("Cannot save")
        .press([Key::Escape])
        .is_asked("at risk")
        .click("dialog-cancel")
        .is_on(Screen::Editor);
    player.press([Key::Escape]).click("dialog-leave").is_on(Screen::Title).click("quit").is_asked("quit");
    assert!(!player.click("dialog-show").is_on(Screen::Editor).sees("Level 1 of 2").has_quit());
    machine.refuse(&[]);
    assert!(player.give(Input::Close).has_quit());
    player.relaunch().click("editor").click("draft-1").sees("Level 1 of 2");
}

#[test]
fn a_file_saved_under_two_spellings_is_one_file() {
    let made = r#"(version: 1, saved: ["/link/pack.ron", "/home/pack.ron"])"#;
    let machine = machine_with(FILE, PACK).put("/saves/made.ron", made).clone();
    let mut player = Player::open(&machine, Opening::Edit(None));
    assert!(!player.can_click("file-2"));
    player.drop_file("/link/pack.ron").find("remove").relaunch_with(editor_on(&machine, FILE)).sees("Level 1 of 2");
    assert_eq!(player.relaunch().click("levels").text().matches("Holes\n3 levels").count(), 1);
}

#[test]
fn work_comes_back_though_its_file_is_damaged() {
    let machine = machine_with(FILE, PACK);
    title(&mut editing(&machine, FILE), "Mine");
    Player::open(machine.put(FILE, "(("), Opening::Edit(None)).click("draft-1").sees("“Mine”").sees("Level 1 of 3");
}
