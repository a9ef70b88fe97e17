//! Generated puzzles and random judge cases.

use tiltboard::{
    format::{Level, Source, judge},
    generate::{Recipe, RecipeError, puzzle, seeded, tricky_case},
    judge::check::check,
    rules::{Cell, Size},
};

use crate::solver::breadth_first;

fn recipe() -> Recipe {
    Recipe { size: Size::clamped(6, 6), balls: 2, squares: 5, holes: 1, par: 9..=12 }
}

#[test]
fn puzzles_follow_the_recipe_and_every_piece_matters() {
    for seed in 0..12 {
        let level = puzzle(&recipe(), &mut seeded(seed), &|| false).unwrap();
        let (board, start, par) = (level.board, level.board.start(), level.tilts().len());
        assert_eq!([start.balls.len(), start.squares.len(), start.holes.len()], [2, 5, 1]);
        assert!(recipe().par.contains(&par));
        assert_eq!(breadth_first(&board, usize::MAX), (5, par, Default::default()));
        assert_eq!((level.claim(), board.score(level.tilts())), (Some(5), 5));
        assert_eq!(board.maze().region(Cell::new(0, 0)), board.size().area());
        for cell in (start.balls | start.holes).iter() {
            let mut without = board;
            without.put(cell, None);
            assert!(
                without.score(level.tilts()) < 5 || breadth_first(&without, par - 1).0 == 5,
                "{cell} is idle in\n{board}"
            );
        }
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_everywhere() {
    let level = puzzle(&recipe(), &mut seeded(2027), &|| false).unwrap();
    insta::assert_snapshot!(format!("{}\n{}", level.board, level.recording.unwrap().tilts));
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
    assert_eq!((found.limits, found.traps), (vec![], vec![]));
    assert!(cases.iter().any(|case| case.board.size().rows() == 1));
    assert!(cases.iter().any(|case| case.board.start().balls.is_empty()));
    assert!(cases.iter().any(|case| case.board.size().rows() == 10 && case.tilts().len() == 30));
}
