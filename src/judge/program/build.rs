//! Building a source file in a scratch folder, with the compilers on the PATH.

use std::{
    ffi::{OsStr, OsString},
    fs, io,
    path::{self, Path, PathBuf},
    process::Command,
    sync::atomic::AtomicBool,
    time::Duration,
};

use super::{Ending, Program, process};
use crate::{format::Source, judge::files};

/// Templates can keep a compiler busy for ever.
const PATIENCE: Duration = Duration::from_secs(60);

/// The languages that are built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are their names")]
pub enum Language {
    C,
    Cpp,
    Python,
    Java,
    Rust,
}

/// Why there is no program.
#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    /// The source is at fault, and this is what the compiler said.
    #[error("it does not compile")]
    Rejected(String),
    /// None of these is installed, or works.
    #[error("it needs {} on the PATH", .0.join(" or "))]
    NoCompiler(&'static [&'static str]),
    /// The system refused, or the build was interrupted.
    #[error(transparent)]
    System(#[from] io::Error),
}

/// Prints the interpreter's own path, since a launcher such as pyenv's would use up the time limit.
const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; compile(open('main.py', 'rb').read(), 'main.py', 'exec'); \
                            sys.stdout.buffer.write(sys.executable.encode())";

impl Language {
    /// The language that a file's extension names.
    pub fn of(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_ascii_lowercase().to_str()? {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "py" => Self::Python,
            "java" => Self::Java,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    fn compilers(self) -> &'static [&'static str] {
        match self {
            Self::C => &["gcc", "clang", "cc"],
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::Python => &["python3", "python"],
            Self::Java => &["javac"],
            Self::Rust => &["rustc"],
        }
    }

    pub(super) fn build(self, path: &Path, interrupted: &AtomicBool) -> Result<Program, BuildError> {
        let (scratch, bytes, path) = (tempfile::tempdir()?, fs::read(path)?, path::absolute(path)?);
        let source = Source::new("source", &*bytes);
        // Under a name of ours, a file cannot pass for an option, nor import a classmate's `random.py`.
        let name = match self {
            Self::C => "main.c".into(),
            Self::Cpp => "main.cpp".into(),
            Self::Python => "main.py".into(),
            Self::Java => format!("{}.java", public_class(source.text()).unwrap_or("Main")),
            Self::Rust => "main.rs".into(),
        };
        // Compilers want UTF-8 with no mark. Only Python can be told of another encoding.
        let is_declared = self == Self::Python && source.text().lines().take(2).any(|line| line.contains("coding"));
        fs::write(scratch.path().join(&name), if is_declared { &bytes } else { source.text().as_bytes() })?;

        let binary = scratch.path().join("main").with_extension(std::env::consts::EXE_EXTENSION);
        let headers = path.parent().unwrap_or(&path).as_os_str();
        let native = |language| {
            let options = [language, "-O2", "-DONLINE_JUDGE", &name, "-lm", "-o", "main", "-iquote"];
            options.into_iter().map(OsStr::new).chain([headers]).collect()
        };
        let arguments: Vec<&OsStr> = match self {
            Self::C => native("-std=gnu17"),
            Self::Cpp => native("-std=gnu++17"),
            Self::Python => ["-c", PYTHON_CHECK].map(OsStr::new).into(),
            Self::Java => ["-encoding", "UTF-8", "-d", ".", &name].map(OsStr::new).into(),
            Self::Rust => ["-O", "--edition=2021", &name].map(OsStr::new).into(),
        };
        let printed = self.compile(&arguments, scratch.path(), interrupted)?;
        let (executable, arguments) = match self {
            Self::Python => (printed.into(), vec![scratch.path().join(name).into()]),
            Self::Java => {
                // The usual collector's threads would count against the processor time.
                let options = ["-XX:+UseSerialGC", "-Xss64m", "-cp"].map(OsString::from);
                (
                    "java".into(),
                    options.into_iter().chain([scratch.path().into(), main_class(scratch.path())?]).collect(),
                )
            }
            Self::C | Self::Cpp | Self::Rust => (binary, Vec::new()),
        };
        Ok(Program { executable, arguments, _built: Some(scratch) })
    }

    /// Runs the first compiler that works, and returns what it printed.
    fn compile(self, arguments: &[&OsStr], folder: &Path, interrupted: &AtomicBool) -> Result<String, BuildError> {
        for compiler in self.compilers() {
            let run = |arguments: &[&OsStr]| {
                let mut command = Command::new(compiler);
                command.args(arguments).current_dir(folder);
                process::run(command, "", PATIENCE, interrupted)
            };
            let succeeds = |ending| matches!(ending, Ending::Exited(status) if status.success());
            let version = OsStr::new(if self == Self::Java { "-version" } else { "--version" });
            match run(arguments) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => return Err(error.into()),
                Ok(run) if succeeds(run.ending) => return Ok(String::from_utf8_lossy(&run.output).into()),
                Ok(run) if run.ending == Ending::TimeOut => {
                    return Err(BuildError::Rejected(format!("{compiler} was still running after {PATIENCE:?}")));
                }
                // macOS, Windows and rustup leave stand-ins that only say how to install the real one.
                Ok(failed) if succeeds(run(&[version])?.ending) => return Err(BuildError::Rejected(failed.errors)),
                Ok(_) => {}
            }
        }
        Err(BuildError::NoCompiler(self.compilers()))
    }
}

/// Java wants a file named after its public class, and a teacher has named it after the student.
fn public_class(text: &str) -> Option<&str> {
    let declarations = text.split(['\n', '\r', ';']).filter_map(|line| {
        let words = line.split(|c: char| !(c.is_alphanumeric() || "_$/*".contains(c))).filter(|word| !word.is_empty());
        match words.filter(|&word| word != "final").take(3).collect::<Vec<_>>()[..] {
            ["public", "class", name] => Some((line.len() - line.trim_start().len(), name.split(['/', '*']).next()?)),
            _ => None,
        }
    });
    // Inner classes are indented further.
    declarations.min_by_key(|&(indent, _)| indent).map(|(_, name)| name)
}

/// The compiled class that has a `main` method, with its package.
fn main_class(folder: &Path) -> Result<OsString, BuildError> {
    let has_main = |class: &PathBuf| {
        let holds = |bytes: &[u8], entry: &[u8]| bytes.windows(entry.len()).any(|window| window == entry);
        // A class file keeps each name with its length before it.
        fs::read(class).is_ok_and(|bytes| holds(&bytes, b"\0\x04main") && holds(&bytes, b"([Ljava/lang/String;)V"))
    };
    let mut classes = files::under(folder, |path| path.extension() == Some(OsStr::new("class"))).flatten();
    let class = classes.find(has_main).ok_or_else(|| BuildError::Rejected("no class has a `main` method".into()))?;
    let parts = class.strip_prefix(folder).unwrap_or(&class).with_extension("");
    Ok(Vec::from_iter(&parts).join(OsStr::new(".")))
}
