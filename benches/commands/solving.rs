//! `solve` beside `bfs.cpp`.

use std::{fs, path::Path, time::Instant};

use tiltboard::{
    format::Document,
    solve::{Limits, solve},
};

use crate::{inputs, process::*};

/// For each case, its milliseconds on this thread if it is proved within `seconds`.
fn solve_each(file: &str, seconds: f64) -> Vec<Option<f64>> {
    let levels = Document::read(Path::new(file)).unwrap().pack.levels;
    let timed = levels.iter().map(|level| {
        let started = Instant::now();
        let solution = solve(&level.board, Limits::default(), &|| started.elapsed().as_secs_f64() > seconds);
        Some(started.elapsed().as_secs_f64())
            .filter(|&taken| solution.proved && taken <= seconds)
            .map(|taken| taken * 1000.0)
    });
    timed.collect()
}

pub fn solving() {
    build_baseline("bfs");
    for name in ["hard", "harder"] {
        fs::copy(in_project(&format!("benches/puzzles/{name}.in")), format!("{name}.in")).unwrap();
    }
    let baseline = time(1, &["taskset", "-c", "0", "./bfs"], "hard.in");
    let ours = time(7, &["taskset", "-c", "0", TILTBOARD, "solve"], "hard.in");
    println!("hard.in as a process: {ours:.0} ms, baseline {baseline:.0} ms, {:.0} times as fast", baseline / ours);
    fs::write("crowded.in", inputs::full_cases(2, 100, 10, 30)).unwrap();
    fs::write("10-few-balls.in", inputs::puzzles(3, 60, 10, 60)).unwrap();
    fs::write("16-sparse.in", inputs::puzzles(4, 24, 16, 20)).unwrap();
    fs::write("16-dense.in", inputs::puzzles(5, 12, 16, 120)).unwrap();
    for file in ["harder.in", "largest.in", "crowded.in", "10-few-balls.in", "16-sparse.in", "16-dense.in"] {
        let times = solve_each(file, 1.0);
        let proved: Vec<_> = times.iter().flatten().copied().collect();
        let (count, slowest) = (proved.len(), proved.iter().copied().fold(0.0, f64::max));
        let typical = if count == 0 { f64::NAN } else { median(proved) };
        println!(
            "{file}: {count} of {} proved in 1 s each; of those, median {typical:.2} ms, slowest {slowest:.0} ms",
            times.len()
        );
    }
}

/// Many balls and few squares, board by board beside the baseline.
pub fn crowds() {
    build_baseline("bfs");
    fs::write("random.in", inputs::crowds(10, 200)).unwrap();
    for name in ["dense.in", "long-answer.in", "unproved.in"] {
        fs::copy(in_project("benches/puzzles").join(name), name).unwrap();
    }
    for file in ["dense.in", "random.in"] {
        time(1, &["./bfs", "3"], file);
        let lines = fs::read_to_string("output").unwrap();
        let seconds = |line: &str| line.rsplit(' ').next()?.parse::<f64>().ok().filter(|_| !line.starts_with('?'));
        let ours = solve_each(file, 10.0);
        let both = lines.lines().zip(&ours).filter_map(|(line, ours)| Some((seconds(line)? * 1000.0, ours.unwrap())));
        let (baseline, taken): (Vec<_>, Vec<_>) = both.unzip();
        let behind = baseline.iter().zip(&taken).map(|(baseline, taken)| taken - baseline).fold(0.0, f64::max);
        let (count, baseline, taken) = (taken.len(), baseline.iter().sum::<f64>(), taken.iter().sum::<f64>());
        println!("{file}: {} of {} proved in 10 s each", ours.iter().flatten().count(), ours.len());
        println!(
            "  the {count} that the baseline proves in 3 s: {taken:.0} ms, baseline {baseline:.0} ms, {:.1} times as fast, \
             at worst {behind:.1} ms behind",
            baseline / taken
        );
    }
    let long_answer =
        ["long-answer.in --time-limit 0.5", "long-answer.in --time-limit 0.5 --within 60", "long-answer.in"];
    let unproved = (1..=4).map(|case| format!("unproved.in --case {case}"));
    for arguments in long_answer.map(String::from).into_iter().chain(unproved) {
        let taken = tiltboard_under(&[], &format!("solve {arguments}"));
        print!("{arguments}, {taken:.0} ms: {}", fs::read_to_string("output").unwrap());
    }
}
