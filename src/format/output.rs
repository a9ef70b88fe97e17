//! Writing a file whole or not at all.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

use super::{file_names, printable};

/// A file that could not be written. What it held before is untouched.
#[derive(Debug, thiserror::Error)]
#[error("cannot write {name}: {cause}")]
pub struct WriteError {
    /// The file's printable name.
    pub name: String,
    /// What the system said.
    pub cause: io::Error,
}

/// Replaces the file at `path` with what `fill` writes, or leaves it as it was.
pub fn write_file(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), WriteError> {
    replace(path, fill).map_err(|cause| WriteError { name: printable(&path.to_string_lossy()), cause })
}

fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let buffered = |file: &mut dyn Write| {
        let mut out = BufWriter::new(file);
        fill(&mut out)?;
        out.flush()
    };
    // Renaming over a device, a pipe, a link or the log that a stream goes to would destroy it.
    let is_stream = ["/dev/fd", "/dev/stdout", "/dev/stderr", "/proc"].iter().any(|name| path.starts_with(name));
    if is_stream || fs::metadata(path).is_ok_and(|target| !target.is_file()) {
        return buffered(&mut File::options().append(true).open(path)?);
    }
    ensure_writable(path)?;
    let mut file = AtomicWriteFile::open(if path.is_symlink() { fs::canonicalize(path)? } else { path.into() })?;
    buffered(&mut file)?;
    file.commit()
}

/// A rename asks only the folder for leave, and would replace a file that its owner has protected.
fn ensure_writable(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(file) if file.permissions().readonly() => {
            Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"))
        }
        Ok(_) => File::options().append(true).open(path).map(drop),
        Err(_) => Ok(()),
    }
}

/// The first of [`file_names`] in `folder` that is not taken.
pub fn unused_name(folder: &Path, title: &str, extension: &str, mut is_taken: impl FnMut(&Path) -> bool) -> PathBuf {
    let mut paths = file_names(title, extension).map(|name| folder.join(name));
    paths.find(|path| !is_taken(path)).expect("the names never run out")
}
