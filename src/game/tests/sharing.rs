//! Codes, links, pasting, and moving progress between devices.

use super::*;
use crate::game::host::{Picked, Request};

const CASES: &str = include_str!("../../../levels/two-cases.in");

fn fresh() -> Player {
    Player::open(&Machine::default(), Opening::Title)
}

#[test]
fn a_level_goes_without_its_solution_and_a_run_with_its_claim() {
    let mut player = fresh();
    let level =
        player.click("levels").click("level-2").click("share").click("dialog-level").sees("Copied the code").copied();
    assert!(level.starts_with("tilt1") && !player.click("share").can_click("dialog-run"));
    assert_eq!(Document::parse(&Source::new("", level.clone())).unwrap().pack.levels[0].recording, None);
    fresh().paste(&format!("Try “{level}”.")).is_on(Screen::Play).sees("Round the corner - tilt 0");

    let run = player.press([Key::Escape, RIGHT]).click("share").click("dialog-run").copied();
    fresh().paste(&run).is_on(Screen::Watch).sees("tilt 1/1 - score 0/1").sees("✓");
    let pack = player.click("share").click("dialog-pack").copied();
    fresh().paste(&pack).is_on(Screen::Levels).sees("One ball\n12 levels");
}

#[test]
fn a_site_shares_links_and_pages() {
    let mut player = Player::browse(&Machine::default(), "level/2");
    let link = player.click("share").click("dialog-level").sees("Copied the link").copied();
    let code = link.strip_prefix(&format!("{}#", player::SITE)).unwrap();
    Player::browse(&Machine::default(), code).sees("Round the corner - tilt 0");
    player.click("share").click("dialog-page").click("dialog-level").press([Key::Enter]);
    let is_page = |request: &Request| matches!(request, Request::SavePage(file, own) if file.0.ends_with("round-the-corner.html") && own == code);
    assert!(player.requests.iter().any(is_page));
    assert!(player.give(Input::NotCopied(link.clone())).is_asked("copy").lacks("Copied").view().is_typing());
}

#[test]
fn pasting_opens_every_form_or_says_why_not() {
    fresh().paste(CORNER).is_on(Screen::Play);
    fresh().click("settings").paste(PACK).is_on(Screen::Levels).sees("Stepping stone");
    fresh().click("endless").paste(CASES).is_on(Screen::Watch).sees("Case 1 - tilt 4/4");
    fresh().paste("tilt1abcdefghijklmn").is_asked("unreadable").sees("cut short or mistyped");
    Player::open(&machine_with("/a.zip", "PK\x03\x04"), Opening::Title).drop_file("/a.zip").sees("unpack");
    fresh().paste("").is_asked("unreadable");
    Player::open(&Machine::default(), Opening::Edit(None)).paste(CORNER).is_on(Screen::Editor).sees("par 3");
}

#[test]
fn a_contestant_is_taken_to_the_first_wrong_answer() {
    let is_at_it = |player: &mut Player| _ = player.is_on(Screen::Watch).sees("Case 2 - tilt 4/4").sees("✗");
    is_at_it(fresh().click("paste").fill(0, CASES).fill(1, "2\n3\n").click("dialog-ok"));
    is_at_it(fresh().paste(CASES).paste("2 3"));
    is_at_it(fresh().paste(&format!("{CASES}Sample Output\n2\n3\n")));
    is_at_it(
        fresh()
            .give(Input::Picked(Picked::Contents(vec![("1.out".into(), "2 3".into()), ("1.in".into(), CASES.into())]))),
    );
    fresh().paste(CASES).paste("2").sees("has a score for only 1 of 2 cases");
}

#[test]
fn progress_moves_as_one_file_and_only_adds() {
    let (phone, laptop) = (Machine::default(), Machine::default());
    playing(&phone, CORNER).press([RIGHT, LEFT, RIGHT, DOWN, LEFT]).sees("cleared");
    let mut player = Player::open(&phone, Opening::Title);
    player
        .click("play")
        .press([RIGHT])
        .sees("cleared")
        .relaunch()
        .click("settings")
        .click("export")
        .press([Key::Enter]);
    playing(&laptop, CORNER).press([RIGHT, DOWN, LEFT]).sees("cleared");
    laptop.put("/p.ron", phone.bytes("/home/tiltboard-progress.ron"));
    let mut player = Player::open(&laptop, Opening::Title);
    player.drop_file("/p.ron").sees("1 more level cleared").relaunch().click("levels").sees("★ 3 of 36");
    playing(&laptop, CORNER).sees("3 of 3 stars");
}

#[test]
fn a_name_in_imported_progress_cannot_lead_out_of_the_saves() {
    let (machine, record) = (Machine::default(), r#""(version:1,saved:(best:(tilts:\"N\",stars:3)))""#);
    let file = format!(r#"(version: 1, saved: (boards: {{"../../x": {record}}}, days: {{}}, unfinished: {{}}))"#);
    Player::open(&machine, Opening::Title).paste(&file).is_asked("unreadable");
    assert_eq!(machine.names("/"), [""; 0]);
}

#[test]
fn an_old_export_does_not_make_a_cleared_puzzle_unfinished() {
    let mut player = fresh();
    let endless = *player.click("endless").click("dialog-gentle").history().board();
    player
        .press([solution(&endless)[0], UNDO, Key::Escape])
        .click("settings")
        .click("export")
        .press([Key::Enter, Key::Escape]);
    player.click("play").press(solution(&endless)).sees("cleared").press([Key::Escape]);
    player
        .drop_file("/home/tiltboard-progress.ron")
        .sees("0 more levels")
        .lacks("Gentle")
        .click("endless")
        .lacks("Unfinished");
}
