//! Every `console` example in the manual is run, and must print what it shows.

use std::fs;

use crate::{
    programs::CONTESTANT,
    sandbox::{Sandbox, in_project},
};

/// `line` with each time in a table, such as `0.003 s`, made the same.
fn without_times(line: &str) -> String {
    let is_time = |cell: &str| cell.strip_suffix(" s").is_some_and(|time| time.trim().parse::<f64>().is_ok());
    Vec::from_iter(line.trim_end().split("  ").map(|cell| if is_time(cell) { "time" } else { cell })).join("  ")
}

#[test]
fn the_examples_are_true() {
    let pages =
        fs::read_dir(in_project("docs")).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    let mut examples = 0;
    for page in pages.chain([in_project("README.md")]) {
        let sandbox = Sandbox::new();
        let set_up = format!(
            "cp -r '{}' '{}' . && ln -s '{}' . && mkdir -p docs/images",
            in_project("levels").display(),
            in_project("examples").display(),
            CONTESTANT.display()
        );
        sandbox.shell(&set_up).is(0, &[]);
        for block in fs::read_to_string(&page).unwrap().split("```console").skip(1) {
            for example in block.split("\n```").next().unwrap().split("\n$ ").skip(1) {
                let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                let printed = sandbox.shell(&format!("({command}) 2>&1")).out;
                let is_same = printed.lines().map(without_times).eq(shown.lines().map(without_times));
                assert!(is_same, "{page:?}: $ {command}\n{printed}");
                examples += 1;
            }
        }
    }
    assert!(examples >= 12, "{examples}");
}
