//! Running a process so that nothing it does can hang us.

use std::{
    any::Any,
    io::{self, Read, Write},
    process::{Child, Command, ExitStatus, Stdio},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};
use wait4::{ResUse, Wait4};

/// Far more than 100 answers with a line of debug text for every step.
const MOST_OUTPUT: usize = 8 << 20;
/// Enough for the boards of a case, or for the last lines before a crash.
const MOST_ERRORS: usize = 64 << 10;
/// How long output may trail the end. Only a process that escaped its group makes us wait it out.
const GRACE: Duration = Duration::from_secs(1);
/// The longest that a flood, a time limit or an interruption goes unnoticed.
const LONGEST_NAP: Duration = Duration::from_millis(10);

/// How a process ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By itself, well or not.
    Exited(ExitStatus),
    /// It was still running at the time limit.
    TimeOut,
    /// It wrote far more than any answer.
    Flood,
}

/// One run of a process.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// The start of its standard output.
    pub output: Vec<u8>,
    /// The end of its standard error.
    pub errors: String,
    /// The time by the clock.
    pub elapsed: Duration,
    /// The processor time.
    pub time: Duration,
}

/// Runs `command` on `input` for at most `limit` by the clock, then ends all that it started.
pub(super) fn run(mut command: Command, input: &str, limit: Duration, interrupted: &AtomicBool) -> io::Result<Run> {
    let go_on = || if interrupted.load(Ordering::Relaxed) { Err(io::ErrorKind::Interrupted) } else { Ok(()) };
    go_on()?;
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut group = Group::start(command)?;
    let (started, child) = (Instant::now(), group.leader());
    let (Some(mut stdin), Some(stdout), Some(stderr)) = (child.stdin.take(), child.stdout.take(), child.stderr.take())
    else {
        unreachable!("all three streams were piped");
    };
    // A program may end without reading its input; its answers decide.
    let input = input.to_owned();
    thread::Builder::new().spawn(move || stdin.write_all(input.as_bytes()).ok())?;
    let output = Capture::start(stdout, |bytes| bytes.truncate(MOST_OUTPUT))?;
    let errors = Capture::start(stderr, |bytes| drop(bytes.drain(..bytes.len().saturating_sub(MOST_ERRORS))))?;

    let mut is_over = group.has_ended()?;
    while !is_over && started.elapsed() < limit && output.len() < MOST_OUTPUT {
        go_on()?;
        // Its output usually ends as it does, which is a prompter sign than any polling.
        if output.reading.recv_timeout(LONGEST_NAP) == Err(RecvTimeoutError::Disconnected) && !group.has_ended()? {
            thread::sleep((started.elapsed() / 32).min(LONGEST_NAP));
        }
        is_over = group.has_ended()?;
    }
    let (elapsed, ResUse { status, rusage }) = (started.elapsed(), group.end()?);
    let deadline = Instant::now() + GRACE;
    let (output, errors) = (output.finish(deadline), String::from_utf8_lossy(&errors.finish(deadline)).into());
    let ending = match is_over {
        _ if output.len() == MOST_OUTPUT => Ending::Flood,
        true => Ending::Exited(status),
        false => Ending::TimeOut,
    };
    Ok(Run { ending, output, errors, elapsed, time: rusage.utime + rusage.stime })
}

/// A process with all that it starts: a process group, or a job on Windows. Dropping it ends them.
struct Group {
    wrapper: Box<dyn ChildWrapper>,
    ended: Option<ResUse>,
    is_killed: bool,
}

impl Group {
    fn start(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        Ok(Self { wrapper: command.spawn()?, ended: None, is_killed: false })
    }

    /// The wrapper would wait for the whole group, and cannot tell the processor time.
    fn leader(&mut self) -> &mut Child {
        let inner: &mut dyn Any = self.wrapper.inner_mut();
        inner.downcast_mut().expect("one wrapper holds the process itself")
    }

    fn has_ended(&mut self) -> io::Result<bool> {
        if self.ended.is_none() {
            self.ended = self.leader().try_wait4()?;
        }
        Ok(self.ended.is_some())
    }

    fn end(&mut self) -> io::Result<ResUse> {
        // These fail only when there is nothing left to end.
        if !std::mem::replace(&mut self.is_killed, true) {
            self.wrapper.start_kill().ok();
        }
        loop {
            if let Some(ended) = self.ended {
                return Ok(ended);
            }
            self.leader().kill().ok();
            thread::sleep(Duration::from_micros(100));
            self.has_ended()?;
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.end().ok();
    }
}

/// A stream that is read to its end, so that its writer never blocks, and kept in part.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    /// Hangs up at the end of the stream.
    reading: Receiver<()>,
}

impl Capture {
    fn start(mut stream: impl Read + Send + 'static, trim: fn(&mut Vec<u8>)) -> io::Result<Self> {
        let (bytes, (sender, reading)) = (Arc::<Mutex<Vec<u8>>>::default(), mpsc::channel());
        let kept = Arc::downgrade(&bytes);
        thread::Builder::new().spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let (Ok(length @ 1..), Some(kept)) = (stream.read(&mut chunk), kept.upgrade()) {
                let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
                kept.extend(&chunk[..length]);
                trim(&mut kept);
            }
            drop(sender);
        })?;
        Ok(Self { bytes, reading })
    }

    fn len(&self) -> usize {
        self.bytes.lock().map_or(0, |bytes| bytes.len())
    }

    fn finish(self, deadline: Instant) -> Vec<u8> {
        self.reading.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok();
        self.bytes.lock().map(|mut bytes| std::mem::take(&mut *bytes)).unwrap_or_default()
    }
}
