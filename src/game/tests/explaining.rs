//! What playback tells of each tilt, of a file's cases, and of the player's own run.

use std::iter;

use super::{drawing::marks, playback::watching, *};
use crate::{
    format::judge::{self, Layout},
    game::{
        host::{Gesture, NextFrame, Request},
        stage::{Marks, TrackKind},
    },
    generate::{seeded, tricky_case},
    judge::mistakes::{self, Mistake},
    rules::{Cell, Cells},
    sim::Roll,
};

/// Rolling right, the front ball collects the square and fills the hole, and the other rolls over it.
const LANE: &str = "
    +---+---+---+---+---+---+
    | o   o   #   x         |
    +   +   +   +   +   +   +
    | #                     |
    +---+---+---+---+---+---+";

/// The first column of each track of this kind, and its length.
fn tracks(player: &Player, kind: TrackKind) -> Vec<(usize, f32)> {
    let own = marks(player).tracks.iter().filter(|track| track.kind == kind);
    let mut tracks = Vec::from_iter(own.map(|track| (track.ball.from.column(), (track.cells * 10.0).round() / 10.0)));
    tracks.sort_by_key(|&(column, _)| column);
    tracks
}

fn cells_rolled(player: &Player) -> Option<f32> {
    player.app.world().resource::<Roll>().cells().map(|cells| (cells * 10.0).round() / 10.0)
}

fn at_start(diagram: &str, tilts: &str) -> Player {
    let mut player = watching(&Machine::default(), diagram, tilts, None);
    player.press([Key::Home]);
    player
}

#[test]
fn a_paused_tilt_shows_each_balls_way_and_what_it_took() {
    let mut player = at_start(LANE, "WN");
    player.press([RIGHT]).sees("The balls roll right →\n1 square collected, 1 hole filled.");
    assert_eq!(tracks(&player, TrackKind::Rolled), [(0, 5.0), (1, 2.0)]);
    assert_eq!([marks(&player).collected, marks(&player).filled], [2, 3].map(|at| Cells::from(Cell::new(0, at))));
    assert!(marks(player.press([Key::Space])).tracks.is_empty());
}

#[test]
fn it_holds_in_mid_roll_and_then_asks_for_no_frames() {
    let mut player = at_start(LANE, "W");
    player.press([Key::Space]);
    while cells_rolled(&player).is_none_or(|cells| cells < 1.0) {
        player.frame();
    }
    let held = cells_rolled(player.press([Key::Space])).unwrap();
    (0..120).for_each(|_| _ = player.frame());
    assert_eq!((cells_rolled(&player), *player.app.world().resource()), (Some(held), NextFrame::Never));
    assert!(player.view().title.ends_with("paused"));
    player.press([Key::Space]).sees("tilt 1/1 - score 1/2 - finished");
}

#[test]
fn it_steps_a_cell_at_a_time_both_ways() {
    let mut player = at_start(LANE, "WWN");
    let mut step = |id| (cells_rolled(player.click(id)), player.history().place());
    let mut places = vec![(None, 0)];
    places.extend([(); 7].map(|()| step("cell on")));
    let rolling = [1.0, 2.0, 3.0, 4.0].map(|cells| (Some(cells), 1));
    assert_eq!(places[1..], [&rolling[..], &[(None, 1), (None, 2), (None, 3)]].concat());
    places.iter().rev().skip(1).for_each(|&earlier| assert_eq!(step("cell back"), earlier));
    assert!(player.press([Key::Char('.')]).text().contains("score 1/2 - paused"));
    assert_eq!((tracks(&player, TrackKind::Rolled), marks(&player).filled), (vec![(0, 1.0), (1, 1.0)], Cells::EMPTY));
    player.press([RIGHT]).sees("tilt 1/3");
}

#[test]
fn the_bar_scrubs_through_a_roll_in_silence() {
    let mut player = at_start(LANE, "WN");
    player.requests.clear();
    let mut scrub = |x| {
        let gesture =
            Gesture { pointer: 0, phase: Phase::Dragged, at: Vec2::new(x, 0.0), size: Vec2::new(200.0, 44.0) };
        (cells_rolled(player.give(Input::Gesture("seek".into(), gesture))), player.history().place())
    };
    assert_eq!(
        [0.0, 22.0, 50.0, 100.0, 150.0, 900.0].map(&mut scrub),
        [(None, 0), (Some(0.5), 1), (Some(2.5), 1), (None, 1), (Some(0.5), 2), (None, 2)]
    );
    assert!(!player.requests.iter().any(|request| matches!(request, Request::Play(..))));
}

#[test]
fn a_chosen_ball_is_followed_from_start_to_end() {
    let mut player = at_start(LANE, "WNE");
    player.press([Key::End]).drag([0.5, 1.5], [0.5, 1.5]).sees("The gold ball, from (1, 1), is at (2, 1).");
    assert_eq!(tracks(&player, TrackKind::Followed), [(0, 5.0), (5, 1.0), (5, 5.0)]);
    assert_eq!(marks(player.press([Key::Home, Key::Char('.')])).followed, Some(Cell::new(0, 1)));
    player.press([Key::End, Key::Char('f')]).sees("from (1, 2), has gone. It sinks at (1, 4) in tilt 1.");
    assert_eq!(marks(&player).followed, None);
    player.press([Key::Char('f')]).lacks("gold");
}

/// Contest cases, with what a program that makes `mistake` answers.
fn submission(count: usize, mistake: Mistake) -> (Player, mistakes::Input, Vec<usize>) {
    let mut random = seeded(5);
    let cases = Vec::from_iter(iter::repeat_with(|| tricky_case(&mut random, 10, 30)).take(count));
    // Balls are listed backwards, which only the file's own text tells.
    let text = judge::write_arranged(&cases, Layout::default(), <[Cell]>::reverse);
    let input = mistakes::Input(Source::new("", text.clone()));
    let answers = mistake.usual_variants().last().unwrap().answers(&input);
    let wrong = cases
        .iter()
        .map(|case| case.board.score(case.tilts()))
        .zip(&answers)
        .enumerate()
        .filter(|(_, (score, answer))| score != *answer);
    let wrong = wrong.map(|(index, _)| index).collect();
    let mut player = Player::open(&Machine::default(), Opening::Title);
    player.paste(&text).paste(&String::from_iter(answers.iter().map(|answer| format!("{answer}\n"))));
    (player, input, wrong)
}

#[test]
fn cases_are_marked_and_a_key_goes_round_the_wrong_ones() {
    let (mut player, _, wrong) = submission(20, Mistake::HolesNeverFill);
    player.sees(&format!("{} of 20 wrong: {}, {}", wrong.len(), wrong[0] + 1, wrong[1] + 1));
    for index in wrong.iter().chain(&wrong[..1]) {
        assert_eq!(player.element(&format!("case-{}", index + 1)).look.label, format!("Case {}, wrong", index + 1));
        assert!(player.view().title.contains(&format!("Case {} -", index + 1)));
        player.press([Key::Char('x')]);
    }
    let right = (0..20).find(|index| !wrong.contains(index)).unwrap() + 1;
    player.click("go to").answer(&right.to_string()).sees("The claim is right");
    assert_eq!(player.element(&format!("case-{right}")).look.label, format!("Case {right}, right"));

    player.host().view = Vec2::new(360.0, 640.0);
    let first = &player.frame().element("controls").children;
    assert_eq!(first[0].look.id.as_deref(), Some("verdict"));
    assert!(first[1].descendants().any(|part| part.look.label.ends_with(", wrong")));
}

#[test]
fn a_huge_file_is_checked_over_several_frames() {
    let case = format!("2 1 1 0 30 9c36 1 1 1 2 {}\n", "W".repeat(30));
    let mut player = Player::open(&Machine::default(), Opening::Title);
    player.paste(&format!("20000\n{}", case.repeat(20_000))).paste(&("0\n".to_owned() + &"1\n".repeat(19_998) + "0\n"));
    assert!(player.text().contains("Checking"));
    player.sees("2 of 20000 wrong: 1, 20000").press([Key::Char('x')]).sees("Case 20000 -");
}

#[test]
fn ghosts_show_what_a_mistaken_program_saw_from_where_it_parts() {
    for mistake in [Mistake::HolesNeverFill, Mistake::WrongBallOrder, Mistake::StateKeptBetweenCases] {
        let (mut player, input, wrong) = submission(60, mistake);
        let replay = mistake.usual_variants().last().unwrap().replay(&input, wrong[0]).unwrap();
        player.sees(&format!("Mistake: {}", mistake.name().replace('-', " "))).sees(mistake.advice()).click("parting");
        let place = player.history().place();
        assert_eq!(Some(place), replay.parts_at);
        let (truth, theirs, Marks { ghosts, missed, .. }) =
            (player.history().position_at(place), replay.positions[place], marks(&player).clone());
        assert_eq!((ghosts.balls, ghosts.holes), (theirs.balls - truth.balls, theirs.holes - truth.holes));
        assert!(ghosts != default() || !missed.is_empty());
        if place > 0 {
            assert!(marks(player.press([LEFT])).ghosts == default() && marks(&player).missed.is_empty());
        }
    }
}

#[test]
fn one_claim_is_only_perhaps_explained_and_a_wild_one_not_at_all() {
    let case = judge::write(&[Level::from(board(LANE)).recorded("WNE".parse().unwrap())], Layout::default());
    let claiming = |claim| Player::open(&Machine::default(), Opening::Title).paste(&case).paste(claim).settle().text();
    assert!(claiming("3").contains("Perhaps: square counted again"), "{}", claiming("3"));
    assert!(claiming("77").contains("Claimed 77, true score 2") && !claiming("77").contains("Perhaps"));
}

#[test]
fn a_review_shows_the_wasted_tilts_and_the_better_way() {
    let mut player = playing(&Machine::default(), CORNER);
    player.press([RIGHT, LEFT, RIGHT, DOWN, UP, DOWN, LEFT]).sees("cleared").click("retry").click("review");
    player.sees("Your run: 7 tilts, par 3").sees("You left a shortest way at tilts 2, 5.");
    player.press([Key::Char('x')]).sees("tilt 2/7").sees("This wasted 2 tilts. A shortest way rolls down ↓");
    assert_eq!(tracks(&player, TrackKind::Better), [(2, 2.0)]);
    assert_eq!(["tilt-2", "tilt-3"].map(|id| player.element(id).look.label.clone()), ["Tilt 2: ←, wrong", "Tilt 3: →"]);
    player.press([Key::Char('x')]).sees("tilt 5/7").sees("A shortest way rolls left");
    player.click("watch par").sees("tilt 3/3").press([Key::Escape]).sees("Your run: 7").press([Key::Escape]);
    player.press([RIGHT, DOWN, LEFT]).sees("cleared").click("watch mine").sees("No tilt was wasted.");
}
