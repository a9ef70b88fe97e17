//! Running someone's program so that nothing it does can hang us.

use std::{
    ffi::OsString,
    io::{self, Read, Write},
    process::{Child, Command, Stdio},
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver},
    },
    thread,
    time::{Duration, Instant},
};

use super::Failure;

/// Far more than 100 answers with a line of debug text for every step.
const MOST_OUTPUT: u64 = 8 << 20;
/// Enough for the last lines before a crash.
const MOST_ERRORS: usize = 2000;
/// How long output may trail the program's end. Only a process that escaped its group makes us wait it out.
const GRACE: Duration = Duration::from_secs(1);

/// A command line to test.
pub struct Program<'a> {
    /// The executable.
    pub path: &'a OsString,
    /// Its arguments.
    pub arguments: &'a [OsString],
    /// Set this to stop the program and the test.
    pub interrupted: &'a AtomicBool,
}

pub(super) enum Ending {
    Answered { output: Vec<u8>, time: Duration },
    Failed(Failure),
}

/// A started program. Dropping it ends the program and whatever that started.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        // These fail only when there is nothing left to end.
        #[cfg(unix)]
        rustix::process::kill_process_group(rustix::process::Pid::from_child(&self.0), rustix::process::Signal::KILL)
            .ok();
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

impl Program<'_> {
    pub(super) fn run(&self, input: String, limit: Duration) -> io::Result<Ending> {
        let mut command = Command::new(self.path);
        command.args(self.arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut running = Running(command.spawn()?);
        let started = Instant::now();
        let child = &mut running.0;
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three streams were piped");
        };
        // A program may end without reading its input; its answers decide.
        thread::spawn(move || stdin.write_all(input.as_bytes()).ok());
        let (outputs, errors) = (beginning(stdout), ending(stderr));

        let mut output = None;
        let is_flood =
            |output: &Option<Vec<u8>>| output.as_ref().is_some_and(|bytes| bytes.len() as u64 == MOST_OUTPUT);
        let status = loop {
            output = output.or_else(|| outputs.try_recv().ok());
            if self.interrupted.load(Ordering::Relaxed) {
                return Err(io::Error::new(io::ErrorKind::Interrupted, "interrupted"));
            } else if is_flood(&output) {
                return Ok(Ending::Failed(Failure::Flood));
            } else if let Some(status) = child.try_wait()? {
                break status;
            } else if started.elapsed() > limit {
                return Ok(Ending::Failed(Failure::TimeOut));
            }
            thread::sleep((started.elapsed() / 8).clamp(Duration::from_micros(100), Duration::from_millis(10)));
        };
        let time = started.elapsed();
        drop(running);

        let output = output.or_else(|| outputs.recv_timeout(GRACE).ok());
        Ok(if is_flood(&output) {
            Ending::Failed(Failure::Flood)
        } else if status.success() {
            Ending::Answered { output: output.unwrap_or_default(), time }
        } else {
            let errors = String::from_utf8_lossy(&errors.recv_timeout(GRACE).unwrap_or_default()).into();
            Ending::Failed(Failure::Crash { status: status.to_string(), errors })
        })
    }
}

/// Sends the first [`MOST_OUTPUT`] bytes of `stream`, then discards the rest so that its writer never blocks.
fn beginning(mut stream: impl Read + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        (&mut stream).take(MOST_OUTPUT).read_to_end(&mut bytes).ok();
        sender.send(bytes).ok();
        io::copy(&mut stream, &mut io::sink()).ok();
    });
    receiver
}

/// Sends the last [`MOST_ERRORS`] bytes of `stream`.
fn ending(mut stream: impl Read + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        while let Ok(1..) = (&mut stream).take(1 << 16).read_to_end(&mut bytes) {
            bytes.drain(..bytes.len().saturating_sub(MOST_ERRORS));
        }
        sender.send(bytes).ok();
    });
    receiver
}
