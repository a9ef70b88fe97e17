//! The simulation against the direct scorer and a naive one, at any pace.

use std::{cmp::Reverse, collections::HashMap, time::Duration};

use bevy::{ecs::system::RunSystemOnce, prelude::*, time::TimeUpdateStrategy};
use proptest::prelude::*;
use rand::seq::SliceRandom;
use tiltboard::{
    generate::seeded,
    rules::{Board, Cell, Piece, Position, Side, Tilt, Tilts},
    sim::{At, Ball, Happened, History, Hole, Load, Pace, Pieces, Roll, Runner, Seek, SimPlugin, Square},
};

use crate::random;

/// Each ball rolls its whole way alone, front ball first.
fn naive(board: &Board, mut position: Position, tilt: Tilt) -> Position {
    let side = tilt.rolls();
    let mut balls: Vec<Cell> = position.balls.iter().collect();
    balls.sort_by_key(|ball| Reverse(ball.advance(side)));
    for mut ball in balls {
        while !board.maze().has_wall(ball, side) {
            let next = ball.beside(side).unwrap();
            let met = position.piece_at(next);
            if met == Some(Piece::Ball) {
                break;
            }
            position.put(ball, None);
            position.put(next, (met != Some(Piece::Hole)).then_some(Piece::Ball));
            if met == Some(Piece::Hole) {
                break;
            }
            ball = next;
        }
    }
    position
}

fn app(board: Board, tilts: &[Tilt]) -> App {
    let mut app = App::new();
    app.add_plugins((bevy::time::TimePlugin, SimPlugin));
    Load(History::new(board, tilts.to_vec().into())).apply(app.world_mut());
    app
}

fn position(app: &mut App) -> Position {
    app.world_mut().run_system_once(|pieces: Pieces| pieces.position()).unwrap()
}

fn respawn_shuffled(world: &mut World, board: &Board, seed: u64) {
    for piece in Vec::from_iter(world.query_filtered::<Entity, With<At>>().iter(world)) {
        world.despawn(piece);
    }
    let mut pieces: Vec<_> = board.start().pieces().collect();
    pieces.shuffle(&mut seeded(seed));
    for (cell, piece) in pieces {
        match piece {
            Piece::Ball => world.spawn((Ball, At(cell))),
            Piece::Square => world.spawn((Square, At(cell))),
            Piece::Hole => world.spawn((Hole, At(cell))),
        };
    }
}

proptest! {
    #![proptest_config(random::config(400))]

    #[test]
    fn three_scorers_agree_after_every_tilt(board in random::board(), tilts in random::tilts()) {
        let (mut runner, mut expected) = (Runner::new(Pace::INSTANT), board.start());
        runner.load(&board, &tilts);
        for (&tilt, made) in tilts.iter().zip(1..) {
            let before = expected;
            expected = naive(&board, before, tilt);
            let happened: Vec<_> = runner.tick().collect();
            prop_assert_eq!(runner.position(), expected);
            prop_assert_eq!(board.after(&tilts[..made]).start(), expected);
            let collected = happened.iter().filter(|event| matches!(event, Happened::Collected(_))).count();
            let sank = happened.iter().filter(|event| matches!(event, Happened::Sank(_))).count();
            prop_assert_eq!((collected, sank), ((before.squares - expected.squares).len(), (before.holes - expected.holes).len()));
        }
        prop_assert!(runner.is_over());
    }
}

proptest! {
    #![proptest_config(random::config(60))]

    #[test]
    fn frame_rate_speed_and_spawn_order_change_nothing(
        board in random::board(),
        tilts in random::tilts(),
        frames in proptest::collection::vec(1..200_u64, 1..6),
        speed in 0.25_f32..16.0,
        seed: u64,
    ) {
        let mut app = app(board, &tilts);
        respawn_shuffled(app.world_mut(), &board, seed);
        app.insert_resource(Pace { speed, pause: 0.1 }).world_mut().resource_mut::<History>().roll_to(tilts.len());
        for &milliseconds in frames.iter().cycle() {
            app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(milliseconds))).update();
            if app.world().resource::<Roll>().is_over(app.world().resource()) {
                break;
            }
        }
        prop_assert_eq!(position(&mut app), board.after(&tilts).start());
    }

    #[test]
    fn seeking_and_branching_give_the_position_of_the_tilts_made(
        board in random::board_with(8, [3, 30, 1]),
        tilts in proptest::collection::vec(proptest::sample::select(Tilt::ALL.to_vec()), 600),
        places in proptest::collection::vec(0..=600_usize, 6),
    ) {
        let mut app = app(board, &tilts);
        for place in places {
            Seek(place).apply(app.world_mut());
            let made = app.world().resource::<History>().made().to_vec();
            prop_assert_eq!(position(&mut app), board.after(&made).start());
            let mut history = app.world_mut().resource_mut::<History>();
            tilts.iter().rev().take(300).for_each(|&tilt| history.push(tilt));
            prop_assert_eq!(history.destination(), board.after(history.made()).start());
        }
    }
}

#[test]
fn a_tilt_waits_until_every_ball_is_at_rest() {
    let board: Board = "+---+---+---+---+\n| o   #   x   o |\n+---+---+---+---+".parse().unwrap();
    let (mut runner, mut story) = (Runner::new(Pace::default()), Vec::new());
    let [_, east, _, west] = Tilt::ALL;
    runner.load(&board, &[west, east]);
    while !runner.is_over() {
        story.extend(runner.tick().filter(|event| !matches!(event, Happened::Hit { .. })));
    }
    let (square, hole) = (Cell::new(0, 1), Cell::new(0, 2));
    use Happened::*;
    assert_eq!(story, [Spawned, Started(west), Collected(square), Sank(hole), Settled, Started(east), Settled]);
}

#[test]
fn each_ball_hits_once_where_it_stops_at_any_pace() {
    let board: Board =
        "+---+---+---+---+---+---+\n| o       o   o   x     |\n+---+---+---+---+---+---+".parse().unwrap();
    for pace in [Pace::default(), Pace::INSTANT] {
        let mut app = app(board, &[Tilt::rolling(Side::East)]);
        let world = app.insert_resource(pace).world_mut();
        world.resource_mut::<History>().roll_to(1);
        let mut balls = world.query_filtered::<(Entity, &At), With<Ball>>();
        let starts: HashMap<_, _> = balls.iter(world).map(|(ball, at)| (ball, at.0.column())).collect();
        (0..200).for_each(|_| world.run_schedule(FixedUpdate));
        let happened: Vec<_> = world.resource_mut::<Messages<Happened>>().drain().collect();
        let mut hits: Vec<_> = (happened.into_iter())
            .filter_map(|event| match event {
                Happened::Hit { ball, wall, speed } => {
                    Some((starts[&ball], world.get::<At>(ball)?.0.column(), wall, speed.round()))
                }
                _ => None,
            })
            .collect();
        hits.sort_by_key(|hit| hit.0);
        assert_eq!(hits, [(0, 4, false, 22.0), (2, 5, true, 20.0)]);
    }
}

#[test]
fn a_recording_longer_than_one_load_keeps_its_score() {
    let board: Board = "+---+---+---+\n| o   #   x |\n+   +   +   +\n| o       # |\n+---+---+---+".parse().unwrap();
    let tilts: Tilts = ("N".to_owned() + &"E".repeat(70_000) + "SW" + &"N".repeat(70_000) + "E").parse().unwrap();
    assert_eq!(Runner::new(Pace::INSTANT).score(&board, &tilts), 2);
}
