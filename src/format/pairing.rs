//! The names of tests: which files are inputs, and where their answers lie.

use std::{
    ffi::OsStr,
    fs,
    ops::Range,
    path::{Path, PathBuf},
};

use super::Format;

const INPUT_WORDS: [&str; 2] = ["in", "input"];
/// The judge's own answers come first, since `out` is also where a program's output goes.
const ANSWER_WORDS: [&str; 3] = ["ans", "out", "output"];

/// Whether a file that was found in a folder holds cases or levels.
pub fn is_input(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    // macOS keeps a file's attributes in a `._` twin when it copies or zips it.
    if name.as_encoded_bytes().starts_with(b".") && (name.as_encoded_bytes().starts_with(b"._") || extension.is_empty())
    {
        return false;
    }
    if extension == "in" || Format::of_name(path) == Format::Ron {
        return true;
    }
    let is_plain = matches!(&*extension, "txt" | "dat" | "input") || extension.bytes().all(|b| b.is_ascii_digit());
    let says_input = [name, folder_name(path)].iter().any(|name| last_word(name, &INPUT_WORDS).is_some());
    // `notes in class.txt` has the word too, but neither a number nor answers.
    let is_test = || name.as_encoded_bytes().iter().any(u8::is_ascii_digit) || !answer_files(path).is_empty();
    is_plain && says_input && last_word(name, &ANSWER_WORDS).is_none() && is_test()
}

/// The files that hold answers to `input`: those named like it, with an answer's word for the extension,
/// or for `in` or `input` in its name, its folder's name or both.
pub(super) fn answer_files(input: &Path) -> Vec<PathBuf> {
    let (Some(folder), Some(name)) = (input.parent(), input.file_name()) else { return Vec::new() };
    let mut names = Vec::from(["ans", "ANS", "out", "OUT"].map(|word| Path::new(name).with_extension(word)));
    let swapped_names = swapped(name);
    // In a folder of answers, a name that says `in` is still an input.
    let unchanged = swapped_names.is_empty().then(|| name.into());
    names.extend(swapped_names.into_iter().map(PathBuf::from).chain(unchanged));
    let other_folders = swapped(folder_name(input)).into_iter().map(|name| folder.with_file_name(name));
    let folders = [folder.to_owned()].into_iter().chain(other_folders);

    // A link that leads nowhere counts, so that reading it fails instead of passing for no claims.
    let is_there = |path: &PathBuf| path.symlink_metadata().is_ok() && (path.is_file() || !path.exists());
    let candidates = folders.flat_map(|folder| names.iter().map(move |name| folder.join(name)));
    // Where capitals do not count, several names lead to one file.
    let identity = |path: &Path| fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let mut found: Vec<PathBuf> = Vec::new();
    for path in candidates.filter(|path| path != input).filter(is_there) {
        if found.iter().all(|other| *other != path && identity(other) != identity(&path)) {
            found.push(path);
        }
    }
    found
}

fn folder_name(path: &Path) -> &OsStr {
    path.parent().and_then(Path::file_name).unwrap_or_default()
}

/// `name` with each answer's word in place of its input's word, in the same capitals.
fn swapped(name: &OsStr) -> Vec<String> {
    let (Some(place), Some(name)) = (last_word(name, &INPUT_WORDS), name.to_str()) else { return Vec::new() };
    let old = &name[place.clone()];
    let is_capital = |index: usize| old.as_bytes()[index.min(1)].is_ascii_uppercase();
    let like_old = |(index, c): (usize, char)| if is_capital(index) { c.to_ascii_uppercase() } else { c };
    let with = |word: &str| {
        [&name[..place.start], &String::from_iter(word.char_indices().map(like_old)), &name[place.end..]].concat()
    };
    ANSWER_WORDS.map(with).into()
}

/// The last of `words` that stands whole in `name`: in `sampleInput1`, but not in `main`.
fn last_word(name: &OsStr, words: &[&str]) -> Option<Range<usize>> {
    let is_joined = |a: &u8, b: &u8| {
        a.is_ascii_alphabetic() && b.is_ascii_alphabetic() && !(a.is_ascii_lowercase() && b.is_ascii_uppercase())
    };
    let bytes = name.as_encoded_bytes();
    let word =
        bytes.chunk_by(is_joined).rfind(|run| words.iter().any(|word| run.eq_ignore_ascii_case(word.as_bytes())))?;
    let start = word.as_ptr().addr() - bytes.as_ptr().addr();
    Some(start..start + word.len())
}
