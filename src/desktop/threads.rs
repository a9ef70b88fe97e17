//! Work off the frame thread. Whatever it finds comes back as an input, and wakes the window.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicU8, Ordering},
        mpsc::{self, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::folder::SaveFolder;
use crate::game::host::{DiskTask, Input, Job, JobContext, JobId};

/// Inputs from other threads.
#[derive(Clone)]
pub(super) struct Inbox {
    inputs: Arc<Mutex<Vec<Input>>>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Inbox {
    pub fn post(&self, input: Input) {
        self.inputs.lock().into_iter().zip([input]).for_each(|(mut inputs, input)| inputs.push(input));
        (self.wake)();
    }

    pub fn take(&self) -> Vec<Input> {
        self.inputs.lock().map(|mut inputs| std::mem::take(&mut *inputs)).unwrap_or_default()
    }
}

#[derive(Resource)]
pub(super) struct Threads {
    pub inbox: Inbox,
    disk: Sender<DiskTask>,
    alarm: Sender<Duration>,
    cancellers: HashMap<JobId, Arc<AtomicBool>>,
}

impl Threads {
    /// Also returns the disk's thread, which ends when these have been dropped and its work is done.
    pub fn start(wake: impl Fn() + Send + Sync + 'static) -> (Self, JoinHandle<()>) {
        let inbox = Inbox { inputs: default(), wake: Arc::new(wake) };
        let ((disk, tasks), results) = (mpsc::channel::<DiskTask>(), inbox.clone());
        let writer = thread::spawn(move || {
            let mut folder = SaveFolder::usual();
            tasks.iter().for_each(|task| results.post(Input::Disk(task.run(&mut folder))));
        });
        let ((alarm, delays), wake) = (mpsc::channel(), inbox.wake.clone());
        thread::spawn(move || {
            let mut delay = Duration::MAX;
            loop {
                delay = match delays.recv_timeout(delay) {
                    Ok(newer) => newer,
                    Err(RecvTimeoutError::Timeout) => (wake(), Duration::MAX).1,
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        });
        (Self { inbox, disk, alarm, cancellers: default() }, writer)
    }

    pub fn on_disk(&self, task: DiskTask) {
        self.disk.send(task).expect("the disk's thread runs as long as the window");
    }

    /// Replaces the time at which the window is woken.
    pub fn wake_in(&self, delay: Duration) {
        self.alarm.send(delay).ok();
    }

    pub fn run(&mut self, id: JobId, job: Job) {
        self.cancellers.retain(|_, flag| Arc::strong_count(flag) > 1);
        let cancelled = self.cancellers.entry(id).or_default().clone();
        let context = Context { id, inbox: self.inbox.clone(), started: Instant::now(), cancelled, percent: default() };
        thread::spawn(move || {
            let answer = job.run(&context);
            if !context.is_cancelled() {
                context.inbox.post(Input::Answer(id, answer));
            }
        });
    }

    pub fn cancel(&mut self, id: JobId) {
        self.cancellers.remove(&id).inspect(|flag| flag.store(true, Ordering::Relaxed));
    }
}

struct Context {
    id: JobId,
    inbox: Inbox,
    started: Instant,
    cancelled: Arc<AtomicBool>,
    percent: AtomicU8,
}

impl JobContext for Context {
    fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    fn report(&self, percent: u8) {
        if self.percent.swap(percent, Ordering::Relaxed) != percent {
            self.inbox.post(Input::Progress(self.id, percent));
        }
    }
}
