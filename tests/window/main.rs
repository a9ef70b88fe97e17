//! The real binary in a real window, driven by real key presses and clicks.
//!
//! These need an X display and the tools that `.ci/run` installs, so they are ignored unless asked for:
//! `xvfb-run -a -s '-noreset -screen 0 1280x720x24' cargo test --test window -- --ignored --test-threads 1`

#![cfg(target_os = "linux")]

mod desktop;
mod flows;
mod input;
mod system;
