//! Drawing a level by mouse and by touch, and what the editor finds out about it.

use std::time::Duration;

use super::{editing::pack, *};
use crate::{
    game::{
        self,
        host::NextFrame,
        stage::{Marks, Spot, TrackKind},
    },
    generate::{Grade, Rating},
    rules::{Cell, Piece, Size},
};

fn blank() -> Player {
    Player::open(&Machine::default(), Opening::Edit(None))
}

pub fn marks(player: &Player) -> &Marks {
    player.app.world().resource()
}

fn drawn(player: &Player) -> Board {
    *player.history().board()
}

fn walls(player: &Player) -> Vec<(usize, usize, Side)> {
    let mut walls = Vec::from_iter(drawn(player).maze().inner_walls().map(|(at, side)| (at.row(), at.column(), side)));
    walls.sort_by_key(|&(row, column, _)| (row, column));
    walls
}

impl Player {
    fn tap(&mut self, point: [f32; 2]) -> &mut Self {
        self.touch(7, Phase::Down, point).touch(7, Phase::Up, point)
    }

    fn swipe(&mut self, points: &[[f32; 2]]) -> &mut Self {
        self.touch(7, Phase::Down, points[0]);
        points[1..].iter().for_each(|&point| _ = self.touch(7, Phase::Dragged, point));
        self.touch(7, Phase::Up, points[points.len() - 1])
    }
}

#[test]
fn a_wall_stroke_keeps_to_its_line_however_it_drifts() {
    let down = Vec::from_iter((1..5).map(|row| (row, 2, Side::East)));
    for start in [[3.05, 1.5], [2.7, 1.4], [3.2, 0.95]] {
        let mut player = blank();
        player.click("wall").swipe(&[start, [3.1, 2.0], [3.9, 3.0], [1.6, 4.0], [4.5, 4.6]]);
        assert_eq!(walls(&player), down, "from {start:?}");
        assert_eq!(walls(player.swipe(&[[3.0, 4.5], [3.4, 2.4]])), down[..1]);
        assert_eq!(walls(player.press([UNDO, UNDO])), []);
    }
    assert_eq!(walls(blank().click("wall").swipe(&[[3.02, 2.1], [1.0, 2.4]])), [1, 2].map(|at| (1, at, Side::South)));
}

#[test]
fn a_stroke_that_is_drawn_back_leaves_no_edit() {
    let mut player = blank();
    player.tap([0.5, 0.5]).swipe(&[[0.5, 0.5], [3.5, 0.5], [0.5, 0.5]]);
    assert_eq!(drawn(&player).start().balls, Cell::new(0, 0).into());
    assert!(!player.press([UNDO]).lacks("unsaved").can_click("undo"));
}

#[test]
fn a_stroke_that_a_dialog_cuts_off_does_not_shut_out_the_next_finger() {
    let mut player = blank();
    player.touch(1, Phase::Down, [0.5, 0.5]).click("title").touch(1, Phase::Up, [0.5, 0.5]).answer("Kept");
    assert_eq!(drawn(player.tap([2.5, 2.5]).sees("Kept")).start().balls.len(), 2);
}

#[test]
fn a_finger_near_an_edge_places_a_piece_but_a_mouse_that_shows_the_edge_draws_there() {
    let (mut player, near) = (blank(), [2.9, 1.5]);
    assert_eq!((walls(player.tap(near)), drawn(&player).start().balls), (vec![], Cell::new(1, 2).into()));
    assert_eq!(walls(player.touch(0, Phase::Moved, near).drag(near, near)), [(1, 2, Side::East)]);
    assert_eq!(walls(player.touch(0, Phase::OtherDown, near).touch(0, Phase::Up, near)), []);
    assert_eq!(walls(player.touch(0, Phase::Left, near).click("wall").tap([2.7, 1.5])), [(1, 2, Side::East)]);
    assert_eq!(drawn(player.click("erase").tap(near).tap(near)), Board::blank(Size::clamped(6, 6)));
}

#[test]
fn a_piece_is_dragged_past_others_and_swaps_with_one_that_it_lands_on() {
    let mut player = blank();
    player.tap([0.5, 0.5]).click("hole").tap([1.5, 0.5]).swipe(&[[0.5, 0.5], [1.5, 0.5], [4.5, 2.5]]);
    let pieces = |player: &Player| Vec::from_iter(drawn(player).start().pieces());
    assert_eq!(pieces(&player), [(Cell::new(2, 4), Piece::Ball), (Cell::new(0, 1), Piece::Hole)]);
    player.swipe(&[[4.5, 2.5], [1.5, 0.5]]);
    assert_eq!(pieces(&player), [(Cell::new(0, 1), Piece::Ball), (Cell::new(2, 4), Piece::Hole)]);
    assert_eq!(pieces(player.swipe(&[[4.5, 2.5], [9.0, 9.0]]).tap([4.5, 2.5])), [(Cell::new(0, 1), Piece::Ball)]);
}

#[test]
fn the_whole_board_shifts_and_loses_no_piece() {
    let mut player = blank();
    player.paste(CORNER).find("more rows").find("shift down");
    let lowered = "
        +---+---+---+
        |           |
        +   +   +   +
        | o       # |
        +   +---+   +
        | x |       |
        +---+---+   +
        | #         |
        +---+---+---+";
    assert_eq!(drawn(&player), board(lowered));
    assert_eq!(drawn(player.click("shift left")).start().balls, Cell::new(1, 2).into());
}

#[test]
fn it_shows_the_solution_how_many_there_are_the_difficulty_and_what_is_idle() {
    let mut player = blank();
    let rating = Rating::of(&board(CORNER), &|| false).unwrap().difficulty;
    player.paste(CORNER).sees("\n→↓←\n").sees("Ways to par: 1").sees(&format!("{}: {rating}", Grade::of(rating)));
    let numbered = Vec::from_iter(marks(&player).tracks.iter().map(|track| (track.kind, track.ball.to)));
    let stops = [(1, Cell::new(0, 2)), (2, Cell::new(2, 2)), (3, Cell::new(2, 0))];
    assert_eq!(numbered, stops.map(|(number, cell)| (TrackKind::Best(Some(number)), cell)));
    player.sees("4 walls and 1 hole change nothing (purple).");
    assert!(marks(&player).idle.len() == 5 && marks(&player).idle.contains(&Spot::Cell(Cell::new(1, 0))));
    assert!(
        marks(player.click("show solution").click("show idle")).tracks.is_empty() && marks(&player).idle.is_empty()
    );
    blank().tap([0.5, 0.5]).click("square").tap([5.5, 5.5]).sees("Ways to par: 2").sees("Every wall, ball and hole");
}

#[test]
fn generate_takes_a_size_and_a_difficulty() {
    let mut player = blank();
    player.press([Key::Char('g')]).answer("17").is_asked("generate").sees("from 1 to 16");
    player.fill(0, "4x5").click("dialog-gentle").sees("Every square can be collected").sees("Gentle: ");
    assert_eq!(drawn(&player).size(), Size::clamped(4, 5));
    player.find("generate").fill(0, "1").click("dialog-fiendish").sees("try a larger board").sees("4 rows");
}

#[test]
fn a_test_case_gets_its_tilts_typed_or_recorded() {
    let machine = Machine::default();
    let mut player = editing(&machine, "/case.in");
    player.tap([0.5, 0.5]).click("square").tap([5.5, 5.5]);
    player
        .click("tilts")
        .answer("r, N q")
        .is_asked("tilts")
        .sees("'q' is not a tilt")
        .answer("r, N ←")
        .sees("Edit 3 tilts…");
    player.click("record").press([LEFT]).click("up").swipe(&[[1.0, 1.0], [4.0, 1.5]]).press([DOWN, UNDO]);
    player.sees("Recording: 6 tilts, score 1. WNEESW");
    assert_eq!(player.history().destination().balls, Cell::new(0, 5).into());
    player.press([Key::Escape]).is_on(Screen::Editor).tap([2.5, 2.5]).press([SAVE]).sees("Saved");
    assert!(machine.text("/case.in").ends_with("\nW N E E S W\n") && player.history().place() == 0);
    player.click("record").click("no tilts").sees("0 tilts").click("done").sees("Type tilts…");
}

#[test]
fn a_pack_of_five_is_built_by_touch_on_a_phone_and_listed_under_its_title() {
    let mut player = Player::browse(&Machine::default(), "");
    player.host().view = Vec2::new(360.0, 640.0);
    player.click("editor").click("pack tab").click("pack title").answer("Fingers");
    for column in [1.0, 2.0, 3.0, 4.0, 5.0] {
        player.click("ball").tap([0.5, 0.5]).click("square").tap([column - 0.5, 4.5]).sees("Level");
        player.click("wall").swipe(&[[column + 0.2, 0.4], [column - 0.3, 1.6]]).sees("Every square can be collected");
        player.click("add");
        layout::check(&player);
    }
    player.click("remove").click("level-2").click("move later").click("move later").sees("Level 4 of 5");
    let columns = pack(&player).levels.into_iter().flat_map(|level| level.board.start().squares.iter());
    assert!(columns.map(Cell::column).eq([0, 2, 3, 1, 4]));
    player.click("save").sees("fingers.ron").relaunch().click("editor").sees("“Fingers” · 5 levels").click("back");
    let tab = format!("pack-{}", game::OpenPack::campaign().len() + 1);
    player.click("levels").sees("Fingers\n5 levels").click(&tab).click("level-4").press([RIGHT, DOWN]);
    player.sees("Level 4 - tilt 2 - score 1/1 - cleared");
}

#[test]
fn files_are_offered_again_the_latest_first() {
    let machine =
        machine_with("/home/a.ron", PACK).put("/home/b.in", include_str!("../../../levels/two-cases.in")).clone();
    ["/home/a.ron", "/home/b.in"].into_iter().for_each(|file| drop(editing(&machine, file)));
    let mut player = Player::open(&machine, Opening::Edit(None));
    player.sees("b.in\n2 levels\n/home/b.in\na.ron\n“Holes” · 3 levels").click("file-2").sees("Editor - a.ron");
    machine.0.borrow_mut().files.remove("/home/b.in");
    player.relaunch().click("editor").sees("Recent files\na.ron").lacks("b.in");
}

#[test]
fn a_large_packs_draft_waits_for_a_pause_but_not_past_leaving_or_closing() {
    let machine = machine_with("/a.in", format!("10000\n{}", "2 0 0 0 0 9c36\n".repeat(10_000)));
    let (mut player, writes) = (editing(&machine, "/a.in"), || machine.0.borrow().writes);
    let (before, pause) = (writes(), Duration::from_secs(4));
    player.find("remove").click("remove").click("remove");
    assert!(writes() == before && game::has_work_at_risk(player.app.world()));
    assert!(matches!(player.frame().app.world().resource(), NextFrame::Within(left) if *left < pause));
    player.host().clock += pause;
    assert!(!game::has_work_at_risk(player.frame().app.world()) && writes() == before + 1);

    for _ in 0..32 {
        player.click("remove").host().clock += pause / 2;
    }
    assert_eq!(writes(), before + 2);
    assert!(player.click("remove").give(Input::Close).has_quit());
    player.relaunch().click("editor").click("draft-1").sees("of 9964").find("remove").press([Key::Escape]);
    player.relaunch().click("editor").click("draft-1").sees("of 9963");
}
