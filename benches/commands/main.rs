//! Times the commands as whole processes, beside the two C++ baselines.
//!
//! `cargo bench --bench commands [-- score verify solve crowds memory others contest grade]` needs Linux with `c++` and
//! `taskset`, `valgrind` and GNU `time` for memory, and `oj` (PyPI's online-judge-tools-ng) to compare `grade` with.

mod contest;
mod inputs;
mod process;
mod scoring;
mod sizes;
mod solving;

use std::fs;

use process::in_project;

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    std::env::set_current_dir(&scratch).unwrap();
    fs::copy(in_project("tests/cases/good/largest.in"), "largest.in").unwrap();
    fs::copy(in_project("tests/cases/good/largest.ans"), "largest.ans").unwrap();
    let chosen: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, run) in [
        ("score", scoring::score as fn()),
        ("verify", scoring::verify),
        ("solve", solving::solving),
        ("crowds", solving::crowds),
        ("memory", scoring::memory),
        ("others", sizes::others),
        ("contest", contest::contest),
        ("grade", contest::grade),
    ] {
        if chosen.is_empty() || chosen.iter().any(|choice| choice == name) {
            println!("\n## {name}");
            run();
        }
    }
}
