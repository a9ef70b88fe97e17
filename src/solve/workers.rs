//! The caller's way to run work in parallel, since the solver starts no thread.

/// A piece of a search, which takes some microseconds.
pub type Job<'a> = Box<dyn FnOnce() + Send + 'a>;

/// Runs jobs, at the same time if it can. No proved answer depends on how.
pub trait Workers {
    /// How many jobs are worth handing over at once.
    fn jobs(&self) -> usize;

    /// Runs every job, in any order, before it returns.
    fn run(&self, jobs: Vec<Job>);
}

/// The calling thread alone.
pub struct OneThread;

impl Workers for OneThread {
    fn jobs(&self) -> usize {
        1
    }

    fn run(&self, jobs: Vec<Job>) {
        jobs.into_iter().for_each(|job| job());
    }
}
