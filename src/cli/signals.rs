//! Ending on a signal only once the programs that we started have been ended.
//!
//! They run in groups of their own, which a signal to us does not reach.

use std::{
    ffi::c_int,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
};

use anyhow::Result;
use signal_hook::{consts, flag, low_level};

use super::{Status, output};

#[cfg(unix)]
const ENDING: [c_int; 4] = [consts::SIGINT, consts::SIGTERM, consts::SIGHUP, consts::SIGQUIT];
#[cfg(not(unix))]
const ENDING: [c_int; 2] = [consts::SIGINT, consts::SIGTERM];

/// Runs `job` with a flag that a signal sets, and then ends by that signal.
pub(super) fn deferred(job: impl FnOnce(&AtomicBool) -> Result<Status>) -> Result<Status> {
    let (interrupted, received) = (Arc::new(AtomicBool::new(false)), Arc::new(AtomicUsize::new(0)));
    for signal in ENDING.into_iter().filter(|&signal| !is_ignored(signal)) {
        flag::register_usize(signal, received.clone(), signal as usize)?;
        flag::register(signal, interrupted.clone())?;
    }
    let status = job(&interrupted);
    if let signal @ 1.. = received.load(Ordering::SeqCst) {
        output::error("interrupted");
        // A shell leaves its loop only if the command died of the signal.
        low_level::emulate_default_handler(signal as c_int)?;
    }
    status
}

/// Whether we were started with `signal` ignored, as `nohup` does. Asking the system directly is `unsafe`.
#[cfg(unix)]
fn is_ignored(signal: c_int) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    match status.lines().find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok()) {
        Some(ignored) => ignored >> (signal - 1) & 1 == 1,
        // A child inherits what we ignore, and so outlives the signal.
        None if matches!(signal, consts::SIGHUP | consts::SIGINT) => {
            let probe = std::process::Command::new("/bin/sh").args(["-c", &format!("kill -{signal} $$")]).status();
            probe.is_ok_and(|status| status.success())
        }
        None => false,
    }
}

#[cfg(not(unix))]
fn is_ignored(_: c_int) -> bool {
    false
}
