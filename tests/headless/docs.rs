//! Every `console` example in the manual is run, and must print what it shows.

use std::fs;

use crate::{
    sandbox::{Sandbox, in_project},
    stress::CONTESTANT,
};

#[test]
fn the_examples_are_true() {
    let pages =
        fs::read_dir(in_project("docs")).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    let mut examples = 0;
    for page in pages.chain([in_project("README.md")]) {
        let sandbox = Sandbox::new();
        let set_up = format!(
            "cp -r '{}' . && ln -s '{}' . && mkdir -p docs/images",
            in_project("levels").display(),
            CONTESTANT.display()
        );
        sandbox.shell(&set_up).is(0, &[]);
        for block in fs::read_to_string(&page).unwrap().split("```console").skip(1) {
            for example in block.split("\n```").next().unwrap().split("\n$ ").skip(1) {
                let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                let printed = sandbox.shell(&format!("({command}) 2>&1")).out;
                assert!(printed.lines().map(str::trim_end).eq(shown.lines()), "{page:?}: $ {command}\n{printed}");
                examples += 1;
            }
        }
    }
    assert!(examples >= 12, "{examples}");
}
