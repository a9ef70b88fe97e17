//! Work off the frame thread. This is the only place where the game starts a thread.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;

/// Starts jobs.
#[derive(Resource, Clone)]
pub(super) struct Workers {
    wake: Arc<dyn Fn() + Send + Sync>,
}

/// A job's side of the work.
pub(super) struct Shift {
    cancelled: Arc<AtomicBool>,
    started: Instant,
    workers: Workers,
}

/// The game's side. Dropping it cancels the work.
pub(super) struct Job<T> {
    cancelled: Arc<AtomicBool>,
    result: Arc<Mutex<Option<T>>>,
}

impl Workers {
    /// Workers that call `wake` whenever there is news, since the window sleeps between events.
    pub fn waking(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake) }
    }

    pub fn start<T: Send + 'static>(&self, work: impl FnOnce(&Shift) -> T + Send + 'static) -> Job<T> {
        let job = Job { cancelled: Arc::default(), result: Arc::new(Mutex::new(None)) };
        let shift = Shift { cancelled: job.cancelled.clone(), started: Instant::now(), workers: self.clone() };
        let result = job.result.clone();
        thread::spawn(move || {
            let done = work(&shift);
            if let Ok(mut result) = result.lock() {
                *result = Some(done);
            }
            shift.wake();
        });
        job
    }

    /// A job that is done after `delay`, which a sleeping window could not tell from its clock.
    pub fn alarm(&self, delay: Duration) -> Job<()> {
        self.start(move |_| thread::sleep(delay))
    }
}

impl Default for Workers {
    fn default() -> Self {
        Self::waking(|| {})
    }
}

impl Shift {
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// Has the window draw a frame.
    pub fn wake(&self) {
        if !self.is_cancelled() {
            (self.workers.wake)();
        }
    }
}

impl<T> Job<T> {
    /// The result, once.
    pub fn finished(&self) -> Option<T> {
        self.result.lock().ok()?.take()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}
