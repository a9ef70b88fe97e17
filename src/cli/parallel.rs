//! Running numbered jobs on several threads while their results come out in order.

use std::{
    collections::HashMap,
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
};

use anyhow::Result;
use rayon::prelude::*;

use super::output;

/// The threads worth starting for `jobs` jobs.
pub(super) fn threads(jobs: usize) -> usize {
    thread::available_parallelism().map_or(1, usize::from).min(jobs).max(1)
}

/// Runs `job` for each index below `count`, with a progress bar, and hands the results to `take` in
/// order. If that fails, the jobs are cancelled through the function that they are given.
pub(super) fn in_order<T: Send>(
    doing: &'static str,
    count: usize,
    threads: usize,
    job: impl Fn(usize, &dyn Fn() -> bool) -> T + Sync,
    mut take: impl FnMut(T) -> Result<()>,
) -> Result<()> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let (bar, cancelled) = (output::progress(doing, count), AtomicBool::new(false));
    let is_cancelled = || cancelled.load(Ordering::Relaxed);
    let (sender, results) = mpsc::channel();
    pool.in_place_scope(|scope| {
        scope.spawn(|_| {
            (0..count).take_while(|_| !is_cancelled()).par_bridge().for_each_with(sender, |sender, index| {
                sender.send((index, job(index, &is_cancelled))).ok();
                bar.inc(1);
            });
        });
        let (mut early, mut next) = (HashMap::new(), 0);
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&next) {
                next += 1;
                bar.suspend(|| take(result)).inspect_err(|_| cancelled.store(true, Ordering::Relaxed))?;
            }
        }
        Ok(())
    })
}
