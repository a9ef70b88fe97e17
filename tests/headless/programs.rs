//! Contestants' programs that share no code with Tiltboard, as shell commands.

use std::{path::PathBuf, process::Command, sync::LazyLock};

use tiltboard::judge::mistakes::Mistake;

use crate::sandbox::in_project;

pub static CONTESTANT: LazyLock<PathBuf> = LazyLock::new(|| built("rustc", "--edition=2024", "examples/contestant.rs"));
static GRID: LazyLock<PathBuf> = LazyLock::new(|| built("g++", "-w", "tests/programs/grid.cpp"));
/// The interpreter itself, since a launcher may take longer than the program.
static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let printed = Command::new("python3").args(["-c", "import sys; print(sys.executable, end='')"]).output();
    String::from_utf8(printed.unwrap().stdout).unwrap()
});

/// Mistakes of `grid.cpp` that Tiltboard does not know.
pub const UNLISTED: [&str; 11] = [
    "prints-m",
    "prints-0",
    "holes-are-walls",
    "east-and-west-reversed",
    "squares-stop-balls",
    "stops-when-idle",
    "short-rolls",
    "drops-tilt-30",
    "skips-no-squares",
    "skips-one-cell",
    "small-array",
];

/// Habits of `grid.cpp`, with their verdict and their advice.
pub const HABITS: [(&str, &str, &str); 4] = [
    ("returns-1", "RE", "it exits with status 1"),
    ("pause", "WA", "remove `system(\"pause\")`"),
    ("one-line", "WA", "on one line; end each"),
    ("run-together", "WA", "on one line with nothing between"),
];

fn built(compiler: &str, option: &str, source: &str) -> PathBuf {
    let source = in_project(source);
    let program = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(source.file_stem().unwrap());
    assert!(Command::new(compiler).args([option, "-o"]).args([&program, &source]).status().unwrap().success());
    program
}

pub fn grid(mistake: &str) -> String {
    format!("'{}' {mistake}", GRID.display())
}

pub fn lists(mistake: &str) -> String {
    format!("'{}' -S '{}' {mistake}", *PYTHON, in_project("tests/programs/lists.py").display())
}

/// A program for each known mistake, and a second for those that are made in more than one way.
pub fn with_known_mistakes() -> Vec<(Mistake, String)> {
    let programs = |mistake: Mistake| {
        let writers: &[fn(&str) -> String] = match mistake {
            Mistake::BallsPassThrough | Mistake::SquareCountedAgain => &[lists],
            Mistake::WrongBallOrder | Mistake::StateKeptBetweenCases => &[grid, lists],
            _ => &[grid],
        };
        writers.iter().map(move |program| (mistake, program(mistake.name())))
    };
    Mistake::ALL.into_iter().flat_map(programs).collect()
}
