//! Seeded inputs for the benchmark.

use std::iter;

use rand::{RngExt, seq::SliceRandom};
use tiltboard::{
    format::{Level, Pack, campaign, judge, ron},
    generate::{Random, random_walls, seeded},
    rules::{Board, Piece, Size, Tilt},
};

fn case(random: &mut Random, side: usize, pieces: [usize; 3], tilts: usize) -> Level {
    let walls = random.random_range(10..=25);
    walled_case(random, side, walls, pieces, tilts)
}

fn walled_case(random: &mut Random, side: usize, walls: u32, pieces: [usize; 3], tilts: usize) -> Level {
    let mut board = random_walls(random, Size::clamped(side, side), walls);
    let mut cells: Vec<_> = board.size().cells().collect();
    cells.shuffle(random);
    for (cell, piece) in cells
        .into_iter()
        .zip(Piece::ALL.into_iter().zip(pieces).flat_map(|(piece, count)| iter::repeat_n(piece, count)))
    {
        board.put(cell, Some(piece));
    }
    Level::from(board).recorded((0..tilts).map(|_| Tilt::ALL[random.random_range(0..4)]).collect())
}

/// Well-filled boards: in each hundred cells, 5 to 35 balls, 20 to 50 squares and up to 15 holes.
pub fn full_cases(seed: u64, count: usize, side: usize, tilts: usize) -> String {
    let random = &mut seeded(seed);
    let full = |_| {
        let pieces = [5..=35, 20..=50, 0..=15].map(|share| random.random_range(share) * side * side / 100);
        case(random, side, pieces, tilts)
    };
    let text = judge::write(&Vec::from_iter((0..count).map(full)), Default::default());
    // Pieces are written in reading order, which is easier on the branch predictor than real data.
    let mut lines: Vec<_> = text.lines().collect();
    let mut at = 1;
    while let Some(header) = lines.get(at) {
        let counts: Vec<usize> = header.split(' ').skip(1).take(3).map(|count| count.parse().unwrap()).collect();
        at += 1 + side;
        for count in counts {
            lines[at..at + count].shuffle(random);
            at += count;
        }
        at += 1;
    }
    lines.join("\n") + "\n"
}

/// Boards with one to six balls and up to two holes.
pub fn puzzles(seed: u64, count: usize, side: usize, squares: usize) -> String {
    let random = &mut seeded(seed);
    let puzzles = (0..count).map(|index| case(random, side, [1 + index % 6, squares, index % 6 / 2], 1));
    judge::write(&Vec::from_iter(puzzles), Default::default())
}

/// 10 × 10 boards with 11 to 20 balls, 1 to 6 squares, up to two holes, and walls on 25 to 40% of the edges.
pub fn crowds(seed: u64, count: usize) -> String {
    let random = &mut seeded(seed);
    let crowd = |_| {
        let (walls, pieces) = (random.random_range(25..=40), [11..=20, 1..=6, 0..=2].map(|n| random.random_range(n)));
        walled_case(random, 10, walls, pieces, 1)
    };
    judge::write(&Vec::from_iter((0..count).map(crowd)), Default::default())
}

/// Files of the smallest levels, which take the most memory for their size, with their names.
pub fn tiny_levels(count: usize) -> [(&'static str, String); 3] {
    let level = r#"(board:["+---+","|   |","+---+"],recording:(tilts:"",score:0)),"#;
    [
        ("tiny.ron", format!("(version:1,levels:[{}])", level.repeat(count / 5))),
        ("tiny.in", format!("{count}\n{}", "1 0 0 0 0\nF\n".repeat(count))),
        ("tiny.ans", "0\n".repeat(count)),
    ]
}

/// The most motion that the judge allows: 10 to 90 balls crossing an open board 30 times, either way.
pub fn open_boards() -> String {
    let crossing = |(balls, letters): (usize, &str)| {
        let mut board = Board::blank(Size::clamped(10, 10));
        let mut cells: Vec<_> = board.size().cells().collect();
        cells.sort_by_key(|cell| if letters == "NS" { cell.row() } else { cell.column() });
        cells.into_iter().take(balls).for_each(|cell| board.put(cell, Some(Piece::Ball)));
        Level::from(board).recorded(letters.repeat(15).parse().unwrap())
    };
    let kinds = (10..=90).step_by(10).flat_map(|balls| [(balls, "NS"), (balls, "WE")]);
    judge::write(&Vec::from_iter(kinds.map(crossing)), Default::default())
}

/// The campaign, over and over.
pub fn pack(levels: usize) -> String {
    let campaign: Vec<_> = campaign::packs().flat_map(|pack| pack.levels).collect();
    ron::write(&Pack { title: "Large".into(), levels: campaign.into_iter().cycle().take(levels).collect() })
}
