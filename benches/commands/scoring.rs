//! `score` and `verify` beside `contest.cpp`, and the memory of every command.

use std::fs;

use crate::{inputs, process::*};

/// The most heap that `score` holds at once on `file`, in KiB.
fn heap(file: &str) -> usize {
    time(1, &["valgrind", "--tool=massif", "--massif-out-file=massif", TILTBOARD, "score", file], "/dev/null");
    let report = fs::read_to_string("massif").unwrap();
    report.lines().filter_map(|line| line.strip_prefix("mem_heap_B=")?.parse::<usize>().ok()).max().unwrap() / 1024
}

pub fn score() {
    build_baseline("contest");
    fs::write("full.in", inputs::full_cases(1, 200_000, 10, 30)).unwrap();
    let baseline = time(7, &["taskset", "-c", "0", "./contest"], "full.in");
    let expected = fs::read("output").unwrap();
    let ours = time(7, &["taskset", "-c", "0", TILTBOARD, "score"], "full.in");
    assert!(fs::read("output").unwrap() == expected);
    println!("200,000 cases: {ours:.0} ms, baseline {baseline:.0} ms, {:.2} times as fast", baseline / ours);
    println!("heap: {} KiB for that file of {} KiB", heap("full.in"), fs::metadata("full.in").unwrap().len() / 1024);
    println!("heap: {} KiB for the judge's largest file", heap("largest.in"));
}

pub fn verify() {
    build_baseline("contest");
    fs::write("full.in", inputs::full_cases(1, 200_000, 10, 30)).unwrap();
    time(1, &["./contest"], "full.in");
    fs::copy("output", "full.ans").unwrap();
    let round = |_| (time(1, &["./contest"], "full.in"), time(1, &[TILTBOARD, "verify", "full.in"], "/dev/null"));
    let (baseline, ours): (Vec<_>, Vec<_>) = (0..7).map(round).unzip();
    let (baseline, ours) = (median(baseline), median(ours));
    println!("200,000 cases: {ours:.0} ms, baseline {baseline:.0} ms, {:.2} times as long", ours / baseline);
    println!("the judge's largest file: {:.1} ms", time(21, &[TILTBOARD, "verify", "largest.in"], "/dev/null"));
}

pub fn memory() {
    build_baseline("contest");
    inputs::tiny_levels(1_000_000).into_iter().for_each(|(name, text)| fs::write(name, text).unwrap());
    for file in ["tiny.ron", "tiny.in"] {
        println!("{file}: {} MiB", fs::metadata(file).unwrap().len() >> 20);
        let other = if file.ends_with("ron") { "convert --to judge" } else { "convert --to ron" };
        for command in ["score", "verify", "trace", "solve", other, "!check --mistakes", "grade"] {
            let program = if command == "grade" { "contest" } else { "" };
            tiltboard_under(&["time", "-q", "-f", "%M", "-o", "peak"], &format!("{command} {file} {program}"));
            let peak: usize = fs::read_to_string("peak").unwrap().trim().parse().unwrap();
            println!("{:>8} MiB  {command}", peak >> 10);
        }
    }
}
