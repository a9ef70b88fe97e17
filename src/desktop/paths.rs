//! Paths as the game's file names: one spelling for each file, and no byte lost.

use std::path::{self, Path, PathBuf};

use crate::game::host::FileName;

/// The game's name for the file at `path`, whether or not it exists yet.
pub fn file_name(path: &Path) -> FileName {
    let whole = path::absolute(path).unwrap_or_else(|_| path.into());
    // Only what exists can be resolved, so the rest is put back after it.
    let resolved = whole.ancestors().find_map(|above| {
        let (folder, rest) = (dunce::canonicalize(above).ok()?, whole.strip_prefix(above).ok()?);
        Some(rest.components().fold(folder, |folder, part| folder.join(part)))
    });
    spelled(&resolved.unwrap_or(whole))
}

/// No path has a NUL, so one marks each byte that is not text.
pub(super) fn spelled(path: &Path) -> FileName {
    let chunks = path.as_os_str().as_encoded_bytes().utf8_chunks();
    let marked = |bytes: &[u8]| String::from_iter(bytes.iter().flat_map(|&byte| ['\0', byte.into()]));
    FileName(chunks.map(|chunk| chunk.valid().to_owned() + &marked(chunk.invalid())).collect())
}

#[cfg(unix)]
pub(super) fn path_of(file: &FileName) -> PathBuf {
    let mut parts = file.0.split('\0');
    let mut bytes = Vec::from(parts.next().unwrap_or_default());
    for mut part in parts.map(str::chars) {
        bytes.extend(part.next().map(|byte| byte as u8));
        bytes.extend(part.as_str().bytes());
    }
    <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into()
}

#[cfg(not(unix))]
pub(super) fn path_of(file: &FileName) -> PathBuf {
    file.0.as_str().into()
}

/// `path` with a leading `~` taken as `home`, as a shell would take it.
pub(super) fn at_home(path: PathBuf, home: &Path) -> PathBuf {
    path.strip_prefix("~").map(|rest| home.join(rest)).unwrap_or(path)
}

#[cfg(all(test, unix))]
mod tests {
    use std::{ffi::OsStr, fs, os::unix::ffi::OsStrExt};

    use super::*;

    #[test]
    fn a_new_file_under_a_linked_folder_has_the_name_that_it_will_have_once_saved() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("real")).unwrap();
        std::os::unix::fs::symlink("real", folder.path().join("link")).unwrap();
        let before = file_name(&folder.path().join("link/./new.ron"));
        fs::write(folder.path().join("real/new.ron"), "").unwrap();
        assert_eq!(before, file_name(&folder.path().join("real/new.ron")));
    }

    #[test]
    fn a_name_that_is_not_text_leads_back_to_its_file() {
        let path = Path::new(OsStr::from_bytes(b"/caf\xe9/\xff\xfe \xe8\xbf\xb7.ron"));
        assert_eq!(path_of(&spelled(path)), path);
    }
}
