//! What teachers and students run.

use std::{fs, process::Command};

use crate::{inputs, process::*};

/// A teacher's and a student's commands, on the usual amount of work and on ten times as much.
pub fn contest() {
    let source = fs::read_to_string(in_project("examples/contestant.rs")).unwrap();
    let wrong = source.replace(r#"!makes("holes-never-fill")"#, "false");
    for (name, source) in [("contestant.rs", source), ("wrong.rs", wrong)] {
        fs::write(name, source).unwrap();
        assert!(Command::new("rustc").args(["-O", "--edition=2024", name]).status().unwrap().success());
    }
    let making = (0..10).map(|seed| tiltboard_under(&[], &format!("testdata --seed {seed} -o data/{seed}")));
    println!("{:>8.1} ms  testdata", median(making.collect()));
    fs::create_dir("class").unwrap();
    for student in 0..30 {
        fs::hard_link("contestant", format!("class/{student}")).unwrap();
    }
    print_times(&[
        "check --mistakes data/0",
        "check --mistakes data",
        "grade data/0 contestant",
        "grade data contestant",
        "!grade data/0 wrong",
        "!grade data wrong",
        "grade data/0 class",
        "stress -- ./contestant",
        "stress --cases 30000 -- ./contestant",
        "!stress -- ./contestant holes-never-fill",
        "render largest.in --digits -o out.png",
    ]);
}

pub fn grade() {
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
