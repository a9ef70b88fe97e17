//! Times the generator and the rating, on one thread.
//!
//! `cargo bench --bench generator` prints the figures in docs/performance.md.

use std::{fmt::Display, hint::black_box, time::Instant};

use tiltboard::{
    format::campaign,
    generate::{Grade, daily_puzzle, rate, seeded},
    rules::Size,
    solve::{Limits, solve},
};

const SEEDS: u16 = 300;
/// 4 January 2027.
const A_MONDAY: i32 = 739_985;

fn main() {
    for grade in Grade::ALL {
        report(grade, 0..SEEDS, |seed| grade.puzzle(&mut seeded(seed.into()), &|| false));
    }
    for (name, first) in ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"].into_iter().zip(A_MONDAY..) {
        report(name, 0..SEEDS, |week| daily_puzzle(first + 7 * i32::from(week), &|| false));
    }
    let largest = Size::clamped(Size::MAX, Size::MAX);
    let requests = Grade::ALL.into_iter().flat_map(|grade| (0..10).map(move |seed| (grade, seed)));
    report(largest, requests, |(grade, seed)| grade.puzzle_of_size(largest, &mut seeded(seed), &|| false).ok());

    let boards = campaign::packs().flat_map(|pack| pack.levels).map(|level| level.board);
    let solved = boards.map(|board| (board, solve(&board, Limits::default(), &|| false)));
    report("Rating", solved, |(board, solution)| rate(&board, &solution, &|| false));
}

/// Prints the median and the worst time that `work` takes on one of `inputs`.
fn report<I, O>(name: impl Display, inputs: impl Iterator<Item = I>, work: impl Fn(I) -> Option<O>) {
    let time = |input| {
        let started = Instant::now();
        assert!(black_box(work(input)).is_some(), "{name} gave nothing");
        started.elapsed()
    };
    let mut times: Vec<_> = inputs.map(time).collect();
    times.sort();
    println!("{name}: median {:.1?}, worst {:.1?}", times[times.len() / 2], times[times.len() - 1]);
}
