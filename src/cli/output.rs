//! Results go to standard output or a file; all else goes to standard error.

use std::{
    fmt::{self, Display},
    io::{self, BufWriter, StdoutLock, Write},
    path::Path,
    time::Duration,
};

use anyhow::{Result, bail, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use os_display::Quotable;
use serde::Serialize;

use super::Status;
use crate::format::{Format, Pack, Source, judge, printable, ron, write_file};

/// Standard output, whose errors say what failed.
pub(super) struct Stdout {
    lock: StdoutLock<'static>,
    outlives_reader: bool,
}

/// For results. Once nobody reads them, the command ends.
pub(super) fn results() -> BufWriter<Stdout> {
    BufWriter::new(Stdout { lock: io::stdout().lock(), outlives_reader: false })
}

/// For a verdict. The command goes on when nobody reads, since its exit status must stay true.
pub(super) fn verdicts() -> BufWriter<Stdout> {
    BufWriter::new(Stdout { lock: io::stdout().lock(), outlives_reader: true })
}

pub(super) fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

impl Stdout {
    fn explained<T>(&self, error: io::Error, unread: T) -> io::Result<T> {
        if self.outlives_reader && is_closed_pipe(&error) {
            return Ok(unread);
        }
        Err(io::Error::new(error.kind(), format!("cannot write to standard output: {error}")))
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.lock.write(bytes).or_else(|error| self.explained(error, bytes.len()))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.lock.flush().or_else(|error| self.explained(error, ()))
    }
}

/// Writes `bytes` to the file that `-o` names, or to standard output.
pub(super) fn deliver(path: Option<&Path>, bytes: &[u8]) -> Result<Status> {
    deliver_with(path, |out| out.write_all(bytes))
}

fn deliver_with(path: Option<&Path>, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<Status> {
    match path.filter(|&path| path != "-" && path != "/dev/stdout") {
        Some(path) => write_file(path, fill)?,
        None => {
            let mut out = results();
            fill(&mut out)?;
            out.flush()?;
        }
    }
    Ok(Status::Success)
}

/// As [`deliver`], for a file of levels that `fill` writes. Nothing is written if it would be too long to read back.
pub(super) fn deliver_levels(path: Option<&Path>, fill: impl Fn(&mut dyn fmt::Write) -> fmt::Result) -> Result<Status> {
    let mut trial = Measured::default();
    ensure!(
        fill(&mut trial).is_ok(),
        "the result would be longer than 256 MiB, the most that Tiltboard reads; split the file, or pick a --case"
    );
    if trial.start.len() == trial.length {
        return deliver(path, trial.start.as_bytes());
    }
    drop(trial);
    deliver_with(path, |out| write!(out, "{}", fmt::from_fn(|text| fill(text))))
}

/// Counts text, up to the longest file that is read. It keeps the start, so that most files are made only once.
#[derive(Default)]
struct Measured {
    start: String,
    length: usize,
}

impl fmt::Write for Measured {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.length += text.len();
        if self.length <= 16 << 20 {
            self.start += text;
        }
        if self.length <= Source::MOST_BYTES { Ok(()) } else { Err(fmt::Error) }
    }
}

/// The format for the file that `-o` names: the one that its extension says, if it says any.
pub(super) fn format_for(path: Option<&Path>) -> Result<Option<Format>> {
    let Some(path) = path else { return Ok(None) };
    Ok(match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("ron") => Some(Format::Ron),
        Some("in" | "txt") => Some(Format::Judge),
        Some("svg" | "png" | "gif") => bail!("{} names a picture, which `tiltboard render` draws", quoted(path)),
        _ => None,
    })
}

/// `pack` in `format`, with a note for each thing that is lost.
pub(super) fn written(pack: &Pack, format: Format, layout: judge::Layout) -> String {
    match format {
        Format::Ron => ron::write(pack),
        Format::Judge => {
            judge::losses(pack).into_iter().for_each(note);
            judge::write(&pack.levels, layout)
        }
    }
}

pub(super) fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

pub(super) fn note(message: impl Display) {
    say(format_args!("note: {message}"));
}

pub(super) fn error(message: impl Display) -> Status {
    say(format_args!("error: {message}"));
    Status::NotDone
}

pub(super) fn say(message: impl Display) {
    // With standard error gone too, there is nobody left to tell.
    io::stderr().write_all(format!("{message}\n").as_bytes()).ok();
}

/// A progress bar that shows only on a terminal, and leaves nothing behind.
pub(super) fn progress(doing: &'static str, total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {bar:30} {pos}/{len} {elapsed}").expect("the template is valid");
    let bar =
        ProgressBar::new(total as u64).with_style(style).with_message(doing).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(250));
    }
    bar
}

/// `path` as a report names it.
pub(super) fn name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// `path` as one word that is safe to paste into a shell.
pub(super) fn quoted(path: &Path) -> String {
    let looks_like_an_option = path != "-" && path.as_os_str().as_encoded_bytes().starts_with(b"-");
    Path::new(if looks_like_an_option { "." } else { "" }).join(path).maybe_quote().to_string()
}

/// The command that plays one case back beside its claim.
pub(super) fn watch_command(path: &Path, case: usize, claim: Option<usize>) -> String {
    let claim = claim.map(|claim| format!(" --claim {claim}")).unwrap_or_default();
    format!("tiltboard watch {} --case {case}{claim}", quoted(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_are_written_whole_up_to_the_longest_file_that_is_read() {
        let (folder, mebibyte) = (tempfile::tempdir().unwrap(), " ".repeat(1 << 20));
        let path = folder.path().join("levels.in");
        let write = |mebibytes, end: &str| {
            deliver_levels(Some(&path), |out| {
                (0..mebibytes).try_for_each(|_| out.write_str(&mebibyte))?;
                out.write_str(end)
            })
        };
        for mebibytes in [1, 17] {
            write(mebibytes, "end").unwrap();
            assert_eq!(path.metadata().unwrap().len(), (mebibytes << 20) + 3);
        }
        assert!(write(256, " ").unwrap_err().to_string().contains("longer than 256 MiB"));
        assert_eq!(path.metadata().unwrap().len(), (17 << 20) + 3);
    }
}
