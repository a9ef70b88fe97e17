//! Finding the submissions that `grade` was given.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::{
    cli::{input, output},
    judge::{files, program::Language},
};

/// The named files, and the sources and programs in the named folders.
pub(super) fn find(named: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for path in named {
        let name = output::quoted(path);
        ensure!(path.exists(), "cannot grade {name}: there is no such file or folder");
        ensure!(path.is_dir() || !files::is_archive(path), "{name} is an archive; unpack it, and name the folder");
        let is_visible = |file: &Path| {
            !file.strip_prefix(path).unwrap_or(file).iter().any(|part| part.as_encoded_bytes().starts_with(b"."))
        };
        let before = found.len();
        for file in input::files(path, is_visible) {
            match file? {
                file if file == *path || Language::of(&file).is_some() || is_program(&file) => found.push(file),
                // It may be a student's work under a wrong name.
                file => output::note(format_args!("{} is no source or program, and is skipped", output::name(&file))),
            }
        }
        ensure!(found.len() > before, "found no submissions in {name}");
    }
    Ok(found)
}

/// A zip or a memory stick may mark every file as executable, so the name must fit too.
#[cfg(unix)]
fn is_program(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    let is_named_so =
        path.extension().is_none_or(|extension| ["out", "exe", "sh"].iter().any(|known| extension == *known));
    is_named_so && path.metadata().is_ok_and(|file| file.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_program(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("exe"))
}
