//! Running jobs on several threads while their results come out in order.

use std::{
    collections::HashMap,
    panic::{self, AssertUnwindSafe},
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
};

use anyhow::Result;

use super::output;

/// How far the threads may work past a slow job whose result is due. It bounds what waits in memory.
const MOST_AHEAD: usize = 4096;

/// The threads worth starting for `jobs` jobs.
pub(super) fn threads(jobs: usize) -> usize {
    thread::available_parallelism().map_or(1, usize::from).min(jobs).max(1)
}

/// As [`each_in_order`], for the indices below `count`.
pub(super) fn in_order<T: Send>(
    doing: &'static str,
    count: usize,
    threads: usize,
    job: impl Fn(usize, &dyn Fn() -> bool) -> T + Sync,
    take: impl FnMut(T) -> Result<()>,
) -> Result<()> {
    each_in_order(doing, count, threads, |submit| (0..count).try_for_each(submit), job, take)
}

/// Runs `job` on each of the `count` items that `feed` submits, with a progress bar, and hands the results
/// to `take` in order. If that fails, the jobs are cancelled through the function that they are given.
pub(super) fn each_in_order<I: Send, T: Send>(
    doing: &'static str,
    count: usize,
    threads: usize,
    feed: impl FnOnce(&mut dyn FnMut(I) -> Result<()>) -> Result<()>,
    job: impl Fn(I, &dyn Fn() -> bool) -> T + Sync,
    mut take: impl FnMut(T) -> Result<()>,
) -> Result<()> {
    let (bar, cancelled) = (output::progress(doing, count), AtomicBool::new(false));
    let is_cancelled = || cancelled.load(Ordering::Relaxed);
    let ((submitted, items), (finished, results)) = (mpsc::channel(), mpsc::channel());
    let items = Mutex::new(items);
    let work = || {
        while let Some((index, item)) = next(&items).filter(|_| !is_cancelled()) {
            // A panic goes to the thread that waits for the result, which would otherwise wait for ever.
            finished.send((index, panic::catch_unwind(AssertUnwindSafe(|| job(item, &is_cancelled))))).ok();
            bar.inc(1);
        }
    };
    let (mut early, mut taken) = (HashMap::new(), 0);
    let mut take_until = |due: usize| {
        while let Some((index, result)) = if taken < due { results.recv().ok() } else { results.try_recv().ok() } {
            early.insert(index, result.unwrap_or_else(|panic| panic::resume_unwind(panic)));
            while let Some(result) = early.remove(&taken) {
                taken += 1;
                bar.suspend(|| take(result))?;
            }
        }
        Ok(())
    };
    thread::scope(|scope| {
        let (submitted, mut fed) = (submitted, 0_usize);
        (0..threads).try_for_each(|_| thread::Builder::new().spawn_scoped(scope, work).map(drop))?;
        let outcome = feed(&mut |item| {
            submitted.send((fed, item)).ok();
            fed += 1;
            take_until(fed.saturating_sub(MOST_AHEAD))
        });
        outcome.and_then(|()| take_until(fed)).inspect_err(|_| cancelled.store(true, Ordering::Relaxed))
    })
}

fn next<T>(items: &Mutex<mpsc::Receiver<T>>) -> Option<T> {
    items.lock().ok()?.recv().ok()
}
