//! Making a failing file as small as it can be while it stays legal and still fails.

use std::{
    io, iter,
    time::{Duration, Instant},
};

use crate::{
    format::Level,
    rules::{Board, Cell, Size, Tilt},
};

/// A slow program gets a larger file instead of an endless wait.
const PATIENCE: Duration = Duration::from_secs(30);

pub(super) fn shrink(mut file: Vec<Level>, fails: impl Fn(&[Level]) -> io::Result<bool>) -> io::Result<Vec<Level>> {
    let started = Instant::now();
    // After a success, go on from the same candidate: those before it have just been refused.
    let (mut skip, mut has_shrunk) = (0, false);
    while started.elapsed() < PATIENCE {
        let candidate = smaller_files(&file).nth(skip);
        match candidate {
            Some(candidate) if fails(&candidate)? => (file, has_shrunk) = (candidate, true),
            Some(_) => skip += 1,
            None if has_shrunk => (skip, has_shrunk) = (0, false),
            None => break,
        }
    }
    Ok(file)
}

fn smaller_files(file: &[Level]) -> impl Iterator<Item = Vec<Level>> {
    let with_a_smaller_case = file.iter().enumerate().flat_map(move |(index, case)| {
        smaller_cases(case.board, case.tilts()).map(move |(board, tilts)| {
            let mut file = file.to_vec();
            file[index] = Level::from(board).recorded(tilts.into());
            file
        })
    });
    shorter(file).chain(with_a_smaller_case)
}

/// `items` less a run of them: halves first, single ones last, and never all.
fn shorter<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let runs = iter::successors(Some(items.len() / 2), |run| Some(run / 2)).take_while(|&run| run > 0);
    runs.flat_map(move |run| {
        (0..items.len())
            .step_by(run)
            .map(move |start| [&items[..start], &items[(start + run).min(items.len())..]].concat())
    })
}

fn smaller_cases(board: Board, tilts: &[Tilt]) -> impl Iterator<Item = (Board, Vec<Tilt>)> {
    let started_later = (1..tilts.len()).rev().map(move |done| (board.after(&tilts[..done]), tilts[done..].to_vec()));
    let with_fewer_tilts = shorter(tilts).map(move |tilts| (board, tilts));
    started_later.chain(with_fewer_tilts).chain(smaller_boards(board).map(|board| (board, tilts.to_vec())))
}

fn smaller_boards(board: Board) -> impl Iterator<Item = Board> {
    let edited = move |edit: &dyn Fn(&mut Board)| {
        let mut board = board;
        edit(&mut board);
        board
    };
    let narrower = board.size().cells().filter_map(move |cross| without_cross(&board, cross));
    let fewer_pieces = board.start().pieces().map(move |(cell, _)| edited(&|board| board.put(cell, None)));
    let fewer_walls =
        board.maze().inner_walls().map(move |(cell, side)| edited(&|board| board.set_wall(cell, side, false)));
    fewer_pieces.chain(narrower).chain(fewer_walls)
}

/// The board without the row and the column of `cross`.
fn without_cross(board: &Board, cross: Cell) -> Option<Board> {
    let size = Size::new(board.size().rows() - 1, board.size().columns() - 1)?;
    let closed_up = |index: usize, gone: usize| (index != gone).then(|| index - usize::from(index > gone));
    let place =
        |cell: Cell| Some(Cell::new(closed_up(cell.row(), cross.row())?, closed_up(cell.column(), cross.column())?));
    Some(board.rebuilt(size, place, |side| side))
}
