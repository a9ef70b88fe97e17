//! Starting the game with saves of its own, and acting on its window through `xdotool`.

use std::{
    fs,
    path::PathBuf,
    process::{Child, Command},
    thread,
    time::{Duration, Instant},
};

pub const TILTBOARD: &str = env!("CARGO_BIN_EXE_tiltboard");

pub struct Desktop(tempfile::TempDir);

/// A running game. Dropping it kills it.
pub struct Game<'a> {
    desktop: &'a Desktop,
    process: Child,
    window: String,
}

fn xdotool(arguments: &str) -> String {
    let output = Command::new("xdotool").args(arguments.split(' ')).output().expect("xdotool is installed");
    String::from_utf8(output.stdout).unwrap().trim().into()
}

impl Desktop {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).env("XDG_DATA_HOME", self.path("data")).env("XDG_RUNTIME_DIR", self.0.path());
        command.env_remove("WAYLAND_DISPLAY").env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    pub fn output(&self, arguments: &[&str]) -> String {
        String::from_utf8(self.command(TILTBOARD).args(arguments).output().unwrap().stdout).unwrap()
    }

    pub fn launch(&self, arguments: &[&str]) -> Game<'_> {
        self.launch_with(TILTBOARD, arguments)
    }

    pub fn launch_with(&self, program: &str, arguments: &[&str]) -> Game<'_> {
        let mut game = Game {
            desktop: self,
            process: self.command(program).args(arguments).spawn().unwrap(),
            window: String::new(),
        };
        let search = format!("search --all --onlyvisible --pid {} --name Tiltboard.-", game.process.id());
        self.wait_for(|| !xdotool(&search).is_empty(), "a window");
        game.window = xdotool(&search);
        // With no window manager, nothing else gives it the keyboard.
        xdotool(&format!("windowfocus --sync {}", game.window));
        game
    }

    #[track_caller]
    pub fn wait_for(&self, is_done: impl Fn() -> bool, what: &str) {
        let started = Instant::now();
        while !is_done() {
            assert!(
                started.elapsed() < Duration::from_secs(60),
                "gave up on {what}; {}",
                xdotool("search --name Tiltboard getwindowname")
            );
            thread::sleep(Duration::from_millis(50));
        }
    }

    pub fn files(&self) -> Vec<PathBuf> {
        let entries = walkdir::WalkDir::new(self.path("data")).sort_by_file_name().into_iter().flatten();
        entries.map(walkdir::DirEntry::into_path).filter(|path| path.is_file()).collect()
    }

    pub fn saves(&self) -> Vec<String> {
        self.files().iter().map(|path| fs::read_to_string(path).unwrap()).collect()
    }
}

impl Game<'_> {
    /// Waits until the title matches a regular expression.
    #[track_caller]
    pub fn titled(&self, pattern: &str) -> &Self {
        let search = format!("search --all --pid {} --name {}", self.process.id(), pattern.replace(' ', "."));
        self.desktop.wait_for(|| !xdotool(&search).is_empty(), pattern);
        self
    }

    pub fn keys(&self, keys: &str) -> &Self {
        xdotool(&format!("key --delay 80 {keys}"));
        self
    }

    pub fn start_typing(&self, text: &str) -> Child {
        Command::new("xdotool").args(["type", "--delay", "6", text]).spawn().unwrap()
    }

    /// Types into a dialog that has just been asked for, and confirms it.
    pub fn type_line(&self, text: &str) {
        thread::sleep(Duration::from_secs(1));
        self.start_typing(text).wait().unwrap();
        self.keys("Return");
    }

    pub fn click(&self, at: [u32; 2]) -> &Self {
        self.drag(at, at)
    }

    /// The pauses are a hand's: what is under the pointer is found once a frame.
    pub fn drag(&self, [x, y]: [u32; 2], [to_x, to_y]: [u32; 2]) -> &Self {
        let go = |x, y| format!("mousemove --window {} {x} {y} sleep 0.3", self.window);
        xdotool(&format!("{} mousedown 1 sleep 0.2 {} mouseup 1 sleep 0.2", go(x, y), go(to_x, to_y)));
        self
    }

    pub fn limit_file_size(&self) -> &Self {
        assert!(
            Command::new("prlimit")
                .args(["--fsize=0", "--pid", &self.process.id().to_string()])
                .status()
                .unwrap()
                .success()
        );
        self
    }
}

impl Drop for Game<'_> {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
