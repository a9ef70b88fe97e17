//! An empty folder to run the real binary in.

use std::{
    fs,
    path::{Path, PathBuf},
};

use assert_cmd::Command;

pub struct Sandbox(tempfile::TempDir);

#[derive(Debug)]
pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

impl Sandbox {
    /// It holds `a.in`, whose two cases score 2 and 1, and no answers.
    pub fn new() -> Self {
        let sandbox = Self(tempfile::tempdir().unwrap());
        fs::copy(in_project("levels/two-cases.in"), sandbox.path("a.in")).unwrap();
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn run(&self, arguments: &[&str]) -> Outcome {
        self.feed(arguments, "")
    }

    pub fn feed(&self, arguments: &[&str], input: &str) -> Outcome {
        self.finish(Command::new(env!("CARGO_BIN_EXE_tiltboard")).args(arguments).write_stdin(input))
    }

    /// Runs a shell command with `tiltboard` on the path.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Outcome {
        let folder = Path::new(env!("CARGO_BIN_EXE_tiltboard")).parent().unwrap();
        let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
        self.finish(Command::new("sh").args(["-c", script]).env("PATH", path))
    }

    fn finish(&self, command: &mut Command) -> Outcome {
        let command = command.current_dir(&self.0).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        let output = command.env("XDG_DATA_HOME", self.path("data")).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Outcome {
    /// Asserts the exit status, and that each phrase was printed on either stream.
    #[track_caller]
    pub fn is(self, status: i32, phrases: &[&str]) -> Self {
        assert_eq!(self.status, status, "{self:#?}");
        for phrase in phrases {
            assert!(self.out.contains(phrase) || self.err.contains(phrase), "no {phrase:?} in {self:#?}");
        }
        self
    }
}
