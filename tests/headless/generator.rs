//! Difficulty, generated puzzles and random judge cases.

use rand::seq::IndexedRandom;
use tiltboard::{
    format::{Level, Source, campaign, judge},
    generate::{
        Difficulty, Grade, NoPuzzle, Recipe, RecipeError, daily_grade, daily_puzzle, puzzle, random_key_share,
        random_walls, rate, seeded, tricky_case,
    },
    judge::check::check,
    rules::{Board, Cell, Piece, Side, Size, Tilt},
    solve::{Limits, solve},
};

use crate::solver::breadth_first;

/// 4 January 2027.
const A_MONDAY: i32 = 739_985;

fn recipe() -> Recipe {
    Recipe { size: Size::clamped(6, 6), balls: 2, squares: 5, holes: 1, par: 9..=12 }
}

pub fn difficulty(board: &Board) -> Difficulty {
    rate(board, &solve(board, Limits::default(), &|| false), &|| false).unwrap()
}

/// The walls without which par would be the same.
pub fn idle_walls(level: &Level) -> Vec<(Cell, Side)> {
    let (squares, par) = (level.board.squares(), level.tilts().len());
    let is_idle = |&(cell, side): &(Cell, Side)| {
        let mut without = level.board;
        without.set_wall(cell, side, false);
        let (score, tilts, _) = breadth_first(&without, par);
        (score, tilts) == (squares, par)
    };
    level.board.maze().inner_walls().filter(is_idle).collect()
}

/// The balls and holes without which the recording would still be a shortest solution.
pub fn idle_pieces(level: &Level) -> Vec<Cell> {
    let (start, squares) = (level.board.start(), level.board.squares());
    let is_idle = |&cell: &Cell| {
        let mut without = level.board;
        without.put(cell, None);
        without.score(level.tilts()) == squares && breadth_first(&without, level.tilts().len() - 1).0 < squares
    };
    (start.balls | start.holes).iter().filter(is_idle).collect()
}

/// Checks what is promised of every generated puzzle.
fn assert_is_sound(level: &Level) {
    let (board, squares, par) = (level.board, level.board.squares(), level.tilts().len());
    assert_eq!(breadth_first(&board, usize::MAX), (squares, par, Default::default()), "\n{board}");
    assert_eq!((level.claim(), board.score(level.tilts())), (Some(squares), squares), "\n{board}");
    assert_eq!(board.maze().region(Cell::new(0, 0)), board.size().area(), "\n{board}");
    assert_eq!(idle_pieces(level), [], "\n{board}");
    assert!(board.size().area().len() > 49 || idle_walls(level).is_empty(), "\n{board}");
    assert!(par < 9 || random_key_share(&board) < 0.1, "\n{board}");
    assert!(par < 9 || !has_obvious_opening(&board, par), "\n{board}");
}

/// Whether par can be made after a first tilt that takes the most squares, and then ends nearest to another.
fn has_obvious_opening(board: &Board, par: usize) -> bool {
    let looks = |after: &Board| {
        let (balls, squares) = (after.start().balls, after.start().squares);
        let gap = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column());
        let gaps = balls.iter().flat_map(|ball| squares.iter().map(move |square| gap(ball, square)));
        (squares.len(), gaps.min().unwrap_or(usize::MAX))
    };
    let openings = Tilt::ALL.map(|tilt| board.after(&[tilt])).into_iter().filter(|after| after != board);
    let best = openings.clone().map(|after| looks(&after)).min();
    openings.filter(|after| Some(looks(after)) == best).any(|after| breadth_first(&after, par - 1).0 == after.squares())
}

fn campaign_board(title: &str) -> Board {
    campaign::packs().flat_map(|pack| pack.levels).find(|level| level.title == title).unwrap().board
}

#[test]
fn a_board_that_allows_no_mistake_rates_zero() {
    for row in ["| o       # |", "| o |     # |", "| o         |", "|     #   x |"] {
        let board = Board::from_lines(["+---+---+---+", row, "+---+---+---+"]).unwrap();
        assert_eq!(difficulty(&board).to_string(), "0.0", "{row}");
    }
}

#[test]
fn difficulty_is_not_par_and_is_the_same_everywhere() {
    let titles = ["Potholes", "Market day", "Quartet", "The summit"];
    let rated = titles.map(|title| difficulty(&campaign_board(title)).to_string());
    // Their pars are 17, 14, 21 and 55. The last has too many positions to explore them all.
    assert_eq!(rated, ["3.9", "4.5", "9.7", "10.5"]);
}

#[test]
fn any_board_has_a_rating_unless_stopped() {
    let random = &mut seeded(3);
    let mut kinds_met = [false; 3];
    for _ in 0..60 {
        let board = tricky_case(random, 16, 1).board;
        let solution = solve(&board, Limits { nodes: 2_000, ..Limits::default() }, &|| false);
        let rated = rate(&board, &solution, &|| false).unwrap();
        assert!(solution.score > 0 || rated.tenths() == 0, "\n{board}");
        assert_eq!(rate(&board, &solution, &|| true), None);
        let kinds = [!solution.proved, solution.tilts.is_empty(), (1..board.squares()).contains(&solution.score)];
        kinds_met = [0, 1, 2].map(|kind| kinds_met[kind] || kinds[kind]);
    }
    assert_eq!(kinds_met, [true; 3]);
}

#[test]
fn difficulties_and_grades_are_saved_as_they_print() {
    for difficulty in (0..=Difficulty::MAX.tenths()).map(Difficulty::from_tenths) {
        assert_eq!(serde_json::to_string(&difficulty).unwrap(), difficulty.to_string());
        assert_eq!(ron::from_str(&difficulty.to_string()), Ok(difficulty));
    }
    assert_eq!(ron::from_str("1e9"), Ok(Difficulty::MAX));
    for (grade, name) in Grade::ALL.into_iter().zip(["Gentle", "Steady", "Tricky", "Fiendish"]) {
        assert_eq!((grade.to_string().as_str(), ron::from_str(name)), (name, Ok(grade)));
        assert_eq!([*grade.band().start(), *grade.band().end()].map(Grade::of), [grade; 2]);
    }
}

#[test]
fn the_random_key_share_agrees_with_pressing_keys() {
    let random = &mut seeded(4);
    // This one has too many positions for an exact share.
    let mut crowded = random_walls(&mut seeded(2), Size::clamped(8, 8), 20);
    for row in 0..8 {
        crowded.put(Cell::new(row, row), Some(Piece::Ball));
        crowded.put(Cell::new(row, 7 - row), Some(Piece::Square));
    }
    let titles = ["Potholes", "The hermit", "Back streets", "Shunting yard"];
    for board in titles.map(campaign_board).into_iter().chain([crowded]) {
        let run_clears = |_: &usize| {
            let mut position = board.start();
            for _ in 0..200 {
                let moves = Tilt::ALL.map(|tilt| position.tilted(board.maze(), tilt));
                let moves: Vec<_> = moves.into_iter().filter(|&next| next != position).collect();
                position = moves.choose(random).copied().unwrap_or(position);
            }
            position.squares.is_empty()
        };
        let pressed = (0..1_000).filter(run_clears).count() as f64 / 1_000.0;
        assert!((random_key_share(&board) - pressed).abs() < 0.06, "{pressed}\n{board}");
    }
}

#[test]
fn puzzles_follow_the_recipe_and_every_piece_matters() {
    for seed in 0..12 {
        let level = puzzle(&recipe(), &mut seeded(seed), &|| false).unwrap();
        let start = level.board.start();
        assert_eq!([start.balls.len(), start.squares.len(), start.holes.len()], [2, 5, 1]);
        assert!(recipe().par.contains(&level.tilts().len()));
        assert_is_sound(&level);
    }
}

#[test]
fn each_grade_keeps_to_its_band() {
    for grade in Grade::ALL {
        let usual = (0..5).map(|seed| grade.puzzle(&mut seeded(seed), &|| false).unwrap());
        let sized = [Size::clamped(5, 8), Size::clamped(10, 9)].map(|size| {
            let level = grade.puzzle_of_size(size, &mut seeded(0), &|| false).unwrap();
            assert_eq!(level.board.size(), size);
            level
        });
        for level in usual.chain(sized) {
            assert!(grade.band().contains(&difficulty(&level.board)), "{grade}\n{}", level.board);
            assert_is_sound(&level);
        }
    }
}

#[test]
fn a_grade_gives_no_puzzle_without_room_or_once_stopped() {
    let grade = Grade::Fiendish;
    for size in [Size::clamped(1, 1), Size::clamped(2, 2)] {
        assert_eq!(grade.puzzle_of_size(size, &mut seeded(0), &|| false), Err(NoPuzzle { grade, size }));
    }
    assert_eq!((grade.puzzle(&mut seeded(0), &|| true), daily_puzzle(1, &|| true)), (None, None));
}

#[test]
fn the_week_rises_from_monday_to_the_weekend() {
    use Grade::{Fiendish, Gentle, Steady, Tricky};
    assert_eq!(chrono::NaiveDate::from_num_days_from_ce_opt(A_MONDAY), chrono::NaiveDate::from_ymd_opt(2027, 1, 4));
    for monday in [A_MONDAY, -6] {
        let rated = [0, 1, 2, 3, 4, 5, 6].map(|weekday| {
            let level = daily_puzzle(monday + weekday, &|| false).unwrap();
            assert_is_sound(&level);
            assert_eq!(Grade::of(difficulty(&level.board)), daily_grade(monday + weekday));
            difficulty(&level.board)
        });
        assert_eq!(rated.map(Grade::of), [Gentle, Steady, Steady, Tricky, Tricky, Fiendish, Fiendish]);
        assert!(rated[..6].is_sorted(), "{rated:?}");
    }
    assert_eq!([i32::MIN, i32::MAX].map(daily_grade), [Tricky, Gentle]);
}

#[test]
fn a_seed_gives_the_same_puzzle_everywhere() {
    let levels = [puzzle(&recipe(), &mut seeded(2027), &|| false).ok(), daily_puzzle(A_MONDAY + 6, &|| false)];
    let shown = levels.map(Option::unwrap).map(|level| format!("{}\n{}", level.board, level.recording.unwrap().tilts));
    insta::assert_snapshot!(shown.join("\n\n"));
}

#[test]
fn impossible_recipes_end_with_a_reason() {
    let attempt = |recipe| puzzle(&recipe, &mut seeded(1), &|| false).unwrap_err();
    assert_eq!(attempt(Recipe { balls: 0, ..recipe() }), RecipeError::Empty);
    assert_eq!(attempt(Recipe { squares: usize::MAX, ..recipe() }), RecipeError::Crowded(recipe().size));
    assert_eq!(attempt(Recipe { par: 50..=60, ..Recipe::usual(Size::clamped(2, 2)) }), RecipeError::NotFound);
}

#[test]
fn stress_cases_are_legal_and_include_the_edge_cases() {
    let mut random = seeded(1);
    let cases: Vec<Level> = (0..100).map(|_| tricky_case(&mut random, 10, 30)).collect();
    let found = check(&Source::new("cases", judge::write(&cases, Default::default()))).unwrap();
    assert_eq!((found.limits().count(), found.traps), (0, vec![]));
    assert!(cases.iter().any(|case| case.board.size().rows() == 1));
    assert!(cases.iter().any(|case| case.board.start().balls.is_empty()));
    assert!(cases.iter().any(|case| case.board.size().rows() == 10 && case.tilts().len() == 30));
}
