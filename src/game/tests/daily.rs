//! The daily puzzle.

use chrono::Days;

use super::*;

fn clear_today(player: &mut Player) -> Board {
    let daily = *player.click("daily").click("today").is_on(Screen::Play).history().board();
    player.press(solution(&daily)).sees("cleared").press([Key::Escape; 2]).is_on(Screen::Title);
    daily
}

fn sleep(player: &mut Player, days: u64) -> &mut Player {
    player.host().now = player.host().now + Days::new(days);
    player.frame()
}

#[test]
fn it_is_the_same_for_everyone_and_is_ticked_once_cleared() {
    let [mut first, mut second] = [(); 2].map(|()| Player::open(&Machine::default(), Opening::Title));
    assert_eq!(clear_today(first.lacks("✓")), clear_today(&mut second));
    first.relaunch().sees("Daily puzzle ✓").lacks("Continue: 4 January");
    sleep(&mut first, 1).lacks("✓");
}

#[test]
fn a_streak_counts_days_cleared_on_the_day() {
    let mut player = Player::open(&Machine::default(), Opening::Title);
    clear_today(&mut player);
    clear_today(sleep(&mut player, 1));
    sleep(&mut player, 1).click("daily").sees("Streak: 2 days");
    let missed = *sleep(&mut player, 1)
        .sees("to begin a streak")
        .click("day-6")
        .sees("6 January 2027 - tilt 0")
        .history()
        .board();
    player.press(solution(&missed)).sees("cleared").press([Key::Escape]).sees("to begin a streak");
    assert_eq!(player.element("day-6").look.label, "6 January 2027, cleared");
    assert!(
        !player.can_click("day-8")
            && !player.can_click("later")
            && player.click("earlier").sees("December 2026").can_click("day-31")
    );
}

#[test]
fn the_result_gives_away_no_tilt() {
    let mut player = Player::browse(&Machine::default(), "");
    let par = solution(&clear_today(&mut player)).len();
    let expected = format!("Tiltboard, 4 January 2027 (Gentle)\n★★★ in {par} tilts\n{}#daily/2027-01-04", player::SITE);
    assert_eq!(player.click("daily").click("copy result").copied(), expected);
}

#[test]
fn a_day_that_was_begun_keeps_its_board_across_upgrades() {
    let lines = Vec::from(board(CORNER));
    let last = format!(
        r#"(version: 1, saved: (pack: "Daily puzzle", title: "4 January 2027", note: "", board: {lines:?}, file: None, endless: None))"#
    );
    for plays_another_first in [false, true] {
        let mut player = Player::open(&machine_with("/saves/last.ron", last.clone()), Opening::Title);
        if plays_another_first {
            player.click("levels").click("level-1").relaunch();
        }
        assert_eq!(*player.click("daily").click("today").history().board(), board(CORNER));
    }
}

#[test]
fn a_pasted_result_opens_its_day_and_clearing_it_early_counts() {
    let mut player = Player::open(&Machine::default(), Opening::Title);
    let early = *player
        .paste("★★★ in 9 tilts\nhttps://example.org/#daily/2027-01-05.")
        .sees("5 January 2027 - tilt 0")
        .history()
        .board();
    sleep(player.press(solution(&early)).sees("cleared").press([Key::Escape]), 1).click("daily").sees("Streak: 1 day");
    player
        .paste("https://example.org/#level/2")
        .sees("Round the corner")
        .paste("#daily/2027-01-09")
        .is_asked("unreadable");
}
