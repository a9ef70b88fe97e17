//! Times the commands as whole processes, beside the two C++ baselines.
//!
//! `cargo bench --bench commands [-- score verify solve crowds memory others grade]` needs Linux with `c++` and `taskset`,
//! `valgrind` and GNU `time` for memory, and `oj` (PyPI's online-judge-tools-ng) to compare `grade` with.

mod inputs;

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Instant,
};

use tiltboard::{
    format::Document,
    solve::{Limits, solve},
};

const TILTBOARD: &str = env!("CARGO_BIN_EXE_tiltboard");

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    std::env::set_current_dir(&scratch).unwrap();
    fs::copy(in_project("tests/cases/good/largest.in"), "largest.in").unwrap();
    fs::copy(in_project("tests/cases/good/largest.ans"), "largest.ans").unwrap();
    let chosen: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, run) in [
        ("score", score as fn()),
        ("verify", verify),
        ("solve", solving),
        ("crowds", crowds),
        ("memory", memory),
        ("others", others),
        ("grade", grade),
    ] {
        if chosen.is_empty() || chosen.iter().any(|choice| choice == name) {
            println!("\n## {name}");
            run();
        }
    }
}

fn build_baseline(name: &str) {
    let source = in_project(&format!("benches/baselines/{name}.cpp"));
    assert!(
        Command::new("c++").args(["-O3", "-march=native", "-w", "-o", name]).arg(source).status().unwrap().success()
    );
}

/// The median milliseconds of a command that reads `input` and writes to the file `output`.
fn time(runs: usize, command: &[&str], input: &str) -> f64 {
    let run = |_| {
        let mut process = Command::new(command[0]);
        process.args(&command[1..]).stdin(File::open(input).unwrap()).stdout(File::create("output").unwrap());
        let started = Instant::now();
        assert!(process.stderr(Stdio::null()).status().unwrap().success(), "{command:?}");
        started.elapsed().as_secs_f64() * 1000.0
    };
    median((0..runs).map(run).collect())
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// The most heap that `score` holds at once on `file`, in KiB.
fn heap(file: &str) -> usize {
    time(1, &["valgrind", "--tool=massif", "--massif-out-file=massif", TILTBOARD, "score", file], "/dev/null");
    let report = fs::read_to_string("massif").unwrap();
    report.lines().filter_map(|line| line.strip_prefix("mem_heap_B=")?.parse::<usize>().ok()).max().unwrap() / 1024
}

fn score() {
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

fn verify() {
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

fn grade() {
    build_baseline("contest");
    for cases in [3, 100] {
        println!("40 files of {cases} full cases, and one compiled program");
        grade_forty(cases);
    }
}

/// The commands take turns, so that noise hits all alike.
fn grade_forty(cases: usize) {
    fs::create_dir_all("forty").unwrap();
    for test in 0..40 {
        let input = format!("forty/{test}.in");
        fs::write(&input, inputs::full_cases(test, cases, 10, 30)).unwrap();
        time(1, &[TILTBOARD, "score"], &input);
        fs::copy("output", format!("forty/{test}.out")).unwrap();
    }
    let has_oj = Command::new("oj").arg("--version").output().is_ok();
    let shell_loop = r#"for test in forty/*.in; do ./contest < "$test" | cmp -s - "${test%.in}.out" || exit; done"#;
    let commands = [
        ("grade", &[TILTBOARD, "grade", "forty", "contest"][..]),
        ("a shell loop", &["sh", "-c", shell_loop]),
        ("oj test", &["oj", "test", "-d", "forty", "-c", "./contest"]),
    ];
    let commands = &commands[..2 + usize::from(has_oj)];
    let round = |_| Vec::from_iter(commands.iter().map(|(_, command)| time(1, command, "/dev/null")));
    let rounds: Vec<_> = (0..11).map(round).collect();
    let medians: Vec<_> =
        (0..commands.len()).map(|index| median(rounds.iter().map(|round| round[index]).collect())).collect();
    for ((name, _), taken) in commands.iter().zip(&medians) {
        println!("  {name}: {taken:.0} ms, {:.1} times as long as grade", taken / medians[0]);
    }
}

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

fn solving() {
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
fn crowds() {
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
        let taken = time(1, &Vec::from_iter([TILTBOARD, "solve"].into_iter().chain(arguments.split(' '))), "/dev/null");
        print!("{arguments}, {taken:.0} ms: {}", fs::read_to_string("output").unwrap());
    }
}

fn memory() {
    inputs::tiny_levels(1_000_000).into_iter().for_each(|(name, text)| fs::write(name, text).unwrap());
    for file in ["tiny.ron", "tiny.in"] {
        println!("{file}: {} MiB", fs::metadata(file).unwrap().len() >> 20);
        let other = if file.ends_with("ron") { "convert --to judge" } else { "convert --to ron" };
        for command in ["score", "verify", "trace", "solve", other] {
            let timed = ["time", "-f", "%M", "-o", "peak", TILTBOARD].into_iter().chain(command.split(' '));
            time(1, &Vec::from_iter(timed.chain([file])), "/dev/null");
            let peak: usize = fs::read_to_string("peak").unwrap().trim().parse().unwrap();
            println!("{:>8} MiB  {command}", peak >> 10);
        }
    }
}

fn others() {
    fs::write("small.in", inputs::full_cases(6, 1, 10, 30)).unwrap();
    fs::write("wide.in", inputs::full_cases(7, 1_000, 16, 300)).unwrap();
    fs::write("long.in", inputs::full_cases(8, 1, 16, 1_000_000)).unwrap();
    fs::write("film.in", inputs::full_cases(9, 1, 16, 300)).unwrap();
    fs::write("pack.ron", inputs::pack(10_000)).unwrap();
    fs::create_dir("folder").unwrap();
    for name in ["small", "wide", "long"] {
        time(1, &[TILTBOARD, "score"], &format!("{name}.in"));
        fs::copy("output", format!("{name}.ans")).unwrap();
    }
    for (copy, extension) in (0..1_000).flat_map(|copy| [(copy, "in"), (copy, "ans")]) {
        fs::copy(format!("small.{extension}"), format!("folder/{copy}.{extension}")).unwrap();
    }
    let contestant =
        Command::new("rustc").args(["-O", "--edition=2024"]).arg(in_project("examples/contestant.rs")).status();
    assert!(contestant.unwrap().success());
    for arguments in [
        "score small.in",
        "score wide.in",
        "score long.in",
        "score pack.ron",
        "verify small.in",
        "verify wide.in",
        "verify long.in",
        "verify pack.ron",
        "verify folder",
        "check largest.in",
        "trace small.in",
        "trace wide.in",
        "convert small.in --to ron",
        "convert long.in --to ron",
        "convert pack.ron --to judge",
        "stress -- ./contestant",
        "stress --cases 30000 -- ./contestant",
        "solve pack.ron",
        "generate --seed 1",
        "generate --seed 1 --count 100",
        "generate --seed 1 --size 16 --count 10",
        "render small.in -o out.svg",
        "render small.in -o out.png",
        "render long.in -o out.png",
        "render film.in -o out.gif",
    ] {
        println!(
            "{:>8.1} ms  {arguments}",
            time(3, &Vec::from_iter([TILTBOARD].into_iter().chain(arguments.split(' '))), "/dev/null")
        );
    }
    fs::write("open.in", inputs::open_boards()).unwrap();
    films("largest.in");
    films("open.in");
}

fn films(file: &str) {
    let cases = Document::read(Path::new(file)).unwrap().pack.levels.len();
    let film = |case: usize| {
        let taken = time(1, &[TILTBOARD, "render", file, "--case", &case.to_string(), "-o", "out.gif"], "/dev/null");
        (taken, fs::metadata("out.gif").unwrap().len() as f64 / 1e6)
    };
    let (times, sizes): (Vec<_>, Vec<_>) = (1..=cases).map(film).unzip();
    let most = |figures: &[f64]| figures.iter().copied().fold(0.0, f64::max);
    let (slowest, largest) = (most(&times), most(&sizes));
    println!(
        "GIFs of {file}: median {:.0} ms and {:.2} MB, worst {slowest:.0} ms and {largest:.2} MB",
        median(times),
        median(sizes)
    );
}
