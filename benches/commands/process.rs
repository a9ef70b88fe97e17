//! Building, running and timing programs.

use std::{
    fs::File,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Instant,
};

pub const TILTBOARD: &str = env!("CARGO_BIN_EXE_tiltboard");

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn build_baseline(name: &str) {
    let source = in_project(&format!("benches/baselines/{name}.cpp"));
    assert!(
        Command::new("c++").args(["-O3", "-march=native", "-w", "-o", name]).arg(source).status().unwrap().success()
    );
}

/// The milliseconds of a command that reads `input`, writes to the file `output` and ends with `status`.
fn run(command: &[&str], input: &str, status: i32) -> f64 {
    let mut process = Command::new(command[0]);
    process.args(&command[1..]).stdin(File::open(input).unwrap()).stdout(File::create("output").unwrap());
    let started = Instant::now();
    assert_eq!(process.stderr(Stdio::null()).status().unwrap().code(), Some(status), "{command:?}");
    started.elapsed().as_secs_f64() * 1000.0
}

/// The median of several runs of a command that succeeds.
pub fn time(runs: usize, command: &[&str], input: &str) -> f64 {
    median((0..runs).map(|_| run(command, input, 0)).collect())
}

/// One run of our own command, started by `wrapper` if that is not empty. After a `!`, its answer must be no.
pub fn tiltboard_under(wrapper: &[&str], arguments: &str) -> f64 {
    let words = Vec::from_iter(arguments.trim_start_matches('!').split_whitespace());
    run(&[wrapper, &[TILTBOARD], &words].concat(), "/dev/null", arguments.starts_with('!').into())
}

pub fn print_times(commands: &[&str]) {
    for arguments in commands {
        println!("{:>8.1} ms  {arguments}", median((0..3).map(|_| tiltboard_under(&[], arguments)).collect()));
    }
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
