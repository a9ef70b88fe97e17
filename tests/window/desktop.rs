//! Starting the game with saves of its own, and acting on its window through `xdotool`.

use std::{
    cell::RefCell,
    fs, io,
    path::PathBuf,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

pub const TILTBOARD: &str = env!("CARGO_BIN_EXE_tiltboard");

pub struct Desktop(tempfile::TempDir);

/// Dropping it kills it.
pub struct Running(pub Child);

pub struct Game<'a> {
    desktop: &'a Desktop,
    process: Running,
    window: String,
}

pub fn xdotool(arguments: &str) -> String {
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
        command.env_remove("WAYLAND_DISPLAY").env("WINIT_X11_SCALE_FACTOR", "1").env("HOME", self.0.path());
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
            process: Running(self.command(program).args(arguments).stderr(Stdio::piped()).spawn().unwrap()),
            window: String::new(),
        };
        let search = format!("search --all --onlyvisible --pid {} --name Tiltboard.-", game.process.0.id());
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
        self.files().iter().filter_map(|path| fs::read_to_string(path).ok()).collect()
    }

    /// Saves are written a moment after the window shows the change.
    #[track_caller]
    pub fn wait_for_saves(&self, words: &str, count: usize) {
        self.wait_for(|| self.saves().iter().filter(|save| save.contains(words)).count() == count, words);
    }
}

impl Game<'_> {
    /// Waits until the title matches a regular expression.
    #[track_caller]
    pub fn titled(&self, pattern: &str) -> &Self {
        let search = format!("search --all --pid {} --name {}", self.process.0.id(), pattern.replace(' ', "."));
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
        self.start_typing(text).wait().unwrap();
        self.keys("Return");
    }

    fn at(&self, [x, y]: [u32; 2]) -> String {
        format!("mousemove --window {} {x} {y}", self.window)
    }

    /// With no pause, so that all of it may come within one frame.
    pub fn click(&self, at: [u32; 2]) -> &Self {
        self.drag(at, at)
    }

    pub fn drag(&self, from: [u32; 2], to: [u32; 2]) -> &Self {
        xdotool(&format!("{} mousedown 1 {} mouseup 1", self.at(from), self.at(to)));
        self
    }

    pub fn wheel_up(&self, at: [u32; 2]) -> &Self {
        xdotool(&format!("{} click --repeat 20 --delay 10 4", self.at(at)));
        self
    }

    pub fn resize(&self, [width, height]: [u32; 2]) -> &Self {
        xdotool(&format!("windowsize --sync {} {width} {height}", self.window));
        self
    }

    /// What the window shows, once that has stopped changing.
    pub fn pixels(&self) -> Vec<u8> {
        let take =
            || Command::new("xwd").args(["-silent", "-id", &self.window]).output().unwrap().stdout.split_off(4096);
        let mut last = take();
        loop {
            thread::sleep(Duration::from_millis(700));
            let before = std::mem::replace(&mut last, take());
            if before == last && last.iter().any(|&byte| byte > 0) {
                return last;
            }
        }
    }

    /// Waits for the game to end by itself, and returns its status and its message.
    pub fn end(mut self) -> (Option<i32>, String) {
        let process = RefCell::new(&mut self.process.0);
        self.desktop.wait_for(|| process.borrow_mut().try_wait().unwrap().is_some(), "the end");
        let process = process.into_inner();
        (process.wait().unwrap().code(), io::read_to_string(process.stderr.take().unwrap()).unwrap())
    }

    pub fn limit_file_size(&self) -> &Self {
        assert!(
            Command::new("prlimit")
                .args(["--fsize=0", "--pid", &self.process.0.id().to_string()])
                .status()
                .unwrap()
                .success()
        );
        self
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}
