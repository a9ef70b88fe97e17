//! The secret cases: edges, tricky rules, and the limits.

use std::{iter, ops::RangeInclusive};

use rand::{RngExt, seq::SliceRandom};

use crate::{
    format::Level,
    generate::{Random, random_walls, tricky_case},
    judge::check,
    rules::{Board, Piece, Side, Size, Tilt},
};

const CASES: usize = *check::CASES.end();
const SIDE: usize = *check::SIZE.end();
const TILTS: usize = *check::TILTS.end();
/// How often to draw a case again for one whose last tilt scores. Few crowded boards have one.
const DRAWS: usize = 30;

/// What a random case is drawn from.
#[derive(Clone)]
struct Mix {
    side: RangeInclusive<usize>,
    /// Inner walls, balls and holes in a hundred places.
    walls: RangeInclusive<u32>,
    balls: RangeInclusive<usize>,
    holes: RangeInclusive<usize>,
    /// Squares in a hundred of the cells that are left.
    squares: RangeInclusive<usize>,
    tilts: RangeInclusive<usize>,
}

const USUAL: Mix = Mix { side: 4..=SIDE, walls: 5..=25, balls: 5..=20, holes: 3..=10, squares: 50..=90, tilts: 3..=10 };
const LARGEST: Mix = Mix { side: SIDE..=SIDE, tilts: TILTS..=TILTS, ..USUAL };

pub(super) fn files(random: &mut Random) -> Vec<(&'static str, Vec<Level>)> {
    let mut files = Vec::new();
    let mut add = |name, count, case: &dyn Fn(&mut Random, usize) -> Level| {
        files.push((name, (0..count).map(|index| case(random, index)).collect()));
    };
    add("one-case", 1, &|random, _| USUAL.telling_case(random));
    for (name, edge) in [
        ("no-balls", Mix { balls: 0..=0, ..USUAL }),
        ("no-squares", Mix { squares: 0..=0, ..USUAL }),
        ("no-holes", Mix { holes: 0..=0, ..USUAL }),
        ("full-board", Mix { side: 2..=SIDE, balls: 5..=60, holes: 0..=30, squares: 100..=100, ..USUAL }),
        ("many-walls", Mix { walls: 50..=100, ..USUAL }),
        ("one-tilt", Mix { side: 2..=SIDE, tilts: 1..=1, ..USUAL }),
    ] {
        // A shortcut for the edge may leave input unread, which only a later case can show.
        add(name, 30, &|random, index| if index % 3 == 0 { USUAL.telling_case(random) } else { edge.case(random) });
    }
    add("one-cell", 17, &|random, index| match index % 4 {
        0 => USUAL.telling_case(random),
        _ => filled(random, 1, |_| [None, Some(Piece::Ball), Some(Piece::Square), Some(Piece::Hole)][index / 4]),
    });
    add("one-kind", 24, &|random, index| lopsided(random, index));
    add("many-balls", 40, &|random, _| {
        // Between close walls every single ball counts.
        Mix { walls: 30..=60, balls: 70..=90, holes: 0..=20, squares: 100..=100, tilts: 1..=3, ..LARGEST }
            .telling_case(random)
    });
    add("long-rolls", 72, &|random, index| long_roll(random, index));
    add("idle-tilts", 50, &|random, _| with_idle_tilts(USUAL.telling_case(random), random));
    add("shrinking-boards", 50, &|random, index| {
        let side = SIDE - index % (SIDE - 1);
        Mix { side: side..=side, ..USUAL }.telling_case(random)
    });
    for (name, largest) in [("tricky-small", 4), ("tricky-medium", 7), ("tricky-large", SIDE)] {
        add(name, CASES, &|random, _| tricky_case(random, largest, TILTS));
    }
    for (name, mix) in [
        ("limits-few-balls", Mix { balls: 1..=3, holes: 0..=1, walls: 15..=30, ..LARGEST }),
        ("limits-many-holes", Mix { balls: 15..=30, holes: 10..=25, ..LARGEST }),
        ("limits-crowded", Mix { balls: 30..=75, holes: 0..=10, walls: 10..=60, squares: 90..=100, ..LARGEST }),
        ("limits-open", Mix { balls: 2..=30, walls: 0..=5, ..LARGEST }),
        ("limits", LARGEST),
    ] {
        add(name, CASES, &|random, _| mix.telling_case(random));
    }
    files
}

impl Mix {
    fn case(&self, random: &mut Random) -> Level {
        let (side, walls) = (random.random_range(self.side.clone()), random.random_range(self.walls.clone()));
        let mut board = random_walls(random, Size::clamped(side, side), walls);
        let mut cells: Vec<_> = board.size().cells().collect();
        cells.shuffle(random);
        for (piece, share) in [(Piece::Ball, &self.balls), (Piece::Hole, &self.holes), (Piece::Square, &self.squares)] {
            let count = (cells.len() * random.random_range(share.clone())).div_ceil(100);
            cells.drain(..count).for_each(|cell| board.put(cell, Some(piece)));
        }
        let length = random.random_range(self.tilts.clone());
        with_tilts(board, length, random)
    }

    /// A case that is still scoring at its last tilt, if one is found, so that any slip on the way shows.
    fn telling_case(&self, random: &mut Random) -> Level {
        let scores_last = |case: &Level| case.claim() > Some(case.board.score(&case.tilts()[..case.tilts().len() - 1]));
        let found = iter::repeat_with(|| self.case(random)).take(DRAWS).find(scores_last);
        found.unwrap_or_else(|| self.case(random))
    }
}

fn any_tilt(random: &mut Random) -> Tilt {
    Tilt::ALL[random.random_range(0..Tilt::ALL.len())]
}

fn with_tilts(board: Board, length: usize, random: &mut Random) -> Level {
    Level::from(board).recorded((0..length).map(|_| any_tilt(random)).collect())
}

/// An open board with `piece` for each of its cells, taken in a random order.
fn filled(random: &mut Random, side: usize, piece: impl Fn(usize) -> Option<Piece>) -> Level {
    let mut board = Board::blank(Size::clamped(side, side));
    let mut cells: Vec<_> = board.size().cells().collect();
    cells.shuffle(random);
    cells.into_iter().enumerate().for_each(|(index, cell)| board.put(cell, piece(index)));
    let length = random.random_range(1..=TILTS);
    with_tilts(board, length, random)
}

/// The largest board full of one kind of piece, but for up to three cells: the most that an array must hold.
fn lopsided(random: &mut Random, index: usize) -> Level {
    let (most, others) = (index % 3, index / 3 % 4);
    let few = [[Piece::Square, Piece::Hole], [Piece::Ball, Piece::Hole], [Piece::Ball, Piece::Square]][most];
    filled(random, SIDE, |cell| Some(if cell < others { few[cell % 2] } else { Piece::ALL[most] }))
}

/// Up to nine ranks of balls along one side, to cross the whole board in one tilt; later with holes on the way.
fn long_roll(random: &mut Random, index: usize) -> Level {
    let (mut board, side) = (Board::blank(Size::clamped(SIDE, SIDE)), Side::ALL[index % 4]);
    let (ranks, holes) = (index / 4 % (SIDE - 1) + 1, if index < 36 { 0 } else { 20 });
    for rank in 0..SIDE {
        for cell in board.size().border(side.opposite()).shifted(side, rank).iter() {
            let floor = if random.random_ratio(holes, 100) { Piece::Hole } else { Piece::Square };
            board.put(cell, Some(if rank < ranks { Piece::Ball } else { floor }));
        }
    }
    Level::from(board).recorded(vec![Tilt::rolling(side)].into())
}

/// `case` with tilts that move nothing, or only go back and forth, before those that still score.
fn with_idle_tilts(case: Level, random: &mut Random) -> Level {
    let (first, rest) = (case.tilts()[0], &case.tilts()[1..]);
    let cycle = [first, if random.random_bool(0.5) { first } else { Tilt::rolling(first.raised) }];
    let tilts = cycle.into_iter().cycle().take(TILTS - rest.len()).chain(rest.iter().copied()).collect();
    Level::from(case.board).recorded(tilts)
}
