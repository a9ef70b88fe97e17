//! Counting a search's work against its limits.

use super::{
    Limits,
    workers::{OneThread, Workers},
};

/// Nodes between two calls of the caller's `stop`.
const POLL: usize = 2048;

/// A limit was reached, or the caller asked to stop.
#[derive(Debug)]
pub(super) struct Spent;

pub(super) struct Budget<'a> {
    limits: Limits,
    stop: &'a dyn Fn() -> bool,
    workers: &'a dyn Workers,
    nodes: usize,
    next_poll: usize,
    set_aside: usize,
}

impl<'a> Budget<'a> {
    pub fn new(limits: Limits, stop: &'a dyn Fn() -> bool, workers: &'a dyn Workers) -> Self {
        Self { limits, stop, workers, nodes: 0, next_poll: POLL, set_aside: 0 }
    }

    pub fn unlimited() -> Self {
        Self::new(Limits::default(), &|| false, &OneThread)
    }

    pub fn workers(&self) -> &'a dyn Workers {
        self.workers
    }

    /// The nodes visited so far.
    pub fn nodes(&self) -> usize {
        self.nodes
    }

    #[inline]
    pub fn spend(&mut self, nodes: usize) -> Result<(), Spent> {
        self.nodes += nodes;
        if self.nodes >= self.next_poll {
            self.next_poll = self.nodes + POLL;
            if self.nodes > self.limits.nodes || (self.stop)() {
                return Err(Spent);
            }
        }
        Ok(())
    }

    /// Notes how much memory the lasting structures now hold.
    pub fn set_aside(&mut self, bytes: usize) {
        self.set_aside = bytes;
    }

    /// Checks that `bytes` fit beside the lasting structures.
    #[inline]
    pub fn hold(&self, bytes: usize) -> Result<(), Spent> {
        if self.set_aside + bytes <= self.limits.memory { Ok(()) } else { Err(Spent) }
    }
}
