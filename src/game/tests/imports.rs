//! The game's modules import each other one way only.

use std::{fs, path::Path};

/// The words that follow each `prefix` in the code under `folder`, as far as a path or its braces go.
fn named_after(folder: &Path, prefix: &str) -> Vec<String> {
    let files = walkdir::WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.path().is_file());
    let code: String = files.map(|file| fs::read_to_string(file.path()).unwrap()).collect();
    let code: String = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let first_words = |rest: &str| {
        let (mut depth, mut words) = (0, vec![String::new()]);
        for c in rest.chars() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match c {
                _ if depth <= 0 && !c.is_alphanumeric() && c != '_' => break,
                ',' if depth == 1 => words.push(String::new()),
                '{' | ' ' => {}
                _ => words.last_mut().unwrap().push(c),
            }
        }
        Vec::from_iter(words.iter().map(|word| word.split("::").next().unwrap().to_owned()))
    };
    code.split(prefix).skip(1).flat_map(first_words).collect()
}

fn module(parent: &str, name: &str) -> std::path::PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(parent).join(name);
    if folder.is_dir() { folder } else { folder.with_extension("rs") }
}

#[test]
fn each_module_uses_only_those_before_it() {
    let listed = include_str!("../mod.rs").split("before it:").nth(1).unwrap().split('.').next().unwrap();
    let order = Vec::from_iter(listed.split('`').skip(1).step_by(2));
    let declared = include_str!("../mod.rs").lines().filter_map(|line| line.split_once("mod ")?.1.strip_suffix(';'));
    assert!(declared.filter(|&name| name != "tests").all(|name| order.contains(&name)), "{order:?}");
    for (index, name) in order.iter().enumerate() {
        let path = module("src/game", name);
        let mut used = named_after(&path, "game::");
        used.extend(named_after(&if path.is_dir() { path.join("mod.rs") } else { path }, "super::"));
        assert_eq!(used.iter().find(|used| order[index + 1..].contains(&used.as_str())), None, "in {name}");
    }
}

#[test]
fn no_screen_imports_another() {
    let screens = Vec::from_iter(
        include_str!("../screens/mod.rs").lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')),
    );
    assert!(screens.len() >= 8);
    for name in screens {
        let path = module("src/game/screens", name);
        assert!(!named_after(&path, "game::").contains(&"screens".into()), "in {name}");
        assert_eq!(
            named_after(&if path.is_dir() { path.join("mod.rs") } else { path }, "super::"),
            [""; 0],
            "in {name}"
        );
    }
}

#[test]
fn the_game_has_no_file_thread_or_clock() {
    for name in fs::read_dir(module("src", "game"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| !path.ends_with("tests"))
    {
        let used = [named_after(&name, "std::"), named_after(&name, "time::")].concat();
        assert_eq!(
            used.iter()
                .find(|used| ["fs", "thread", "env", "process", "Instant", "SystemTime"].contains(&used.as_str())),
            None
        );
    }
}
