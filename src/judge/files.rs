//! Finding tests and submissions in folders.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

/// The files under `folder` that are wanted, sorted by name.
pub fn under(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> impl Iterator<Item = walkdir::Result<PathBuf>> {
    WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_map(move |entry| match entry {
        Ok(entry) => (entry.file_type().is_file() && is_wanted(entry.path())).then(|| Ok(entry.into_path())),
        // A link that loops or leads nowhere hides nothing, unless it stands for a wanted file.
        Err(error)
            if error.path().is_some_and(|path| {
                path.is_symlink() && !is_wanted(path) && (error.loop_ancestor().is_some() || !path.exists())
            }) =>
        {
            None
        }
        Err(error) => Some(Err(error)),
    })
}

/// Whether `path` is named as a zip or the like.
pub fn is_archive(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["zip", "7z", "rar", "gz", "tgz", "tar"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}
